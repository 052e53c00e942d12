import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, Section } from "@ronda/ui";
import { useState } from "react";
import { useEndOtherDevices } from "../endpoints";
import { InPersonButton } from "../in-person";
import { DeviceRow } from "./device-row";
import type { Device } from "./security";
import { useTexts } from "./texts";

const SHOWN_AT_FIRST = 5;

export function DevicesSection({ devices }: { devices: Device[] }) {
  const t = useTexts();
  const [endOthers, { isLoading }] = useEndOtherDevices();
  const [isAsking, setAsking] = useState(false);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const others = devices.filter((device) => !device.is_current);
  const ordered = [...devices.filter((device) => device.is_current), ...others];

  async function confirm() {
    const { error } = await endOthers();
    setAsking(false);
    if (!error) toast.success(t("othersEnded"));
  }

  return (
    <Section title={t("devices")} description={t("devicesText")} flush>
      <div role="list">
        {ordered.slice(0, limit).map((device) => (
          <DeviceRow key={device._id} device={device} />
        ))}
      </div>
      {others.length > 0 && (
        <Box
          sx={{
            display: "flex",
            flexWrap: "wrap",
            gap: 1,
            px: 2,
            py: 1.5,
            borderTop: 1,
            borderColor: "divider",
          }}
        >
          <InPersonButton onClick={() => setAsking(true)}>
            {t("endOthers")}
          </InPersonButton>
          {devices.length > limit && (
            <Button size="small" onClick={() => setLimit(Infinity)}>
              {t("showAll", { total: devices.length })}
            </Button>
          )}
        </Box>
      )}
      <ConfirmDialog
        open={isAsking}
        title={`${t("endOthers")}?`}
        description={t("endOthersText")}
        confirmLabel={t("end")}
        destructive
        loading={isLoading}
        onConfirm={confirm}
        onClose={() => setAsking(false)}
      />
    </Section>
  );
}
