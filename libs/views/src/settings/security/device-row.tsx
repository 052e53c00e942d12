import Computer from "@mui/icons-material/LaptopRounded";
import Phone from "@mui/icons-material/SmartphoneRounded";
import { visibleText } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, DateTime, Tag } from "@ronda/ui";
import { useState } from "react";
import { useEndDevice } from "../endpoints";
import { InPersonButton } from "../in-person";
import { SettingRow } from "../setting-row";
import type { Device } from "./security";
import { useTexts } from "./texts";

export function DeviceRow({ device }: { device: Device }) {
  const { _id: id, browser, system, ip, is_current } = device;
  const t = useTexts();
  const [end, { isLoading }] = useEndDevice();
  const [isAsking, setAsking] = useState(false);
  const Icon = device.is_mobile ? Phone : Computer;
  const name = visibleText(
    browser && system
      ? t("browserOn", { browser, system })
      : (browser ?? system ?? t("unknownDevice")),
  );

  async function confirm() {
    const { error } = await end({ params: { id } });
    setAsking(false);
    if (!error) toast.success(t("ended"));
  }

  return (
    <SettingRow
      role="listitem"
      title={name}
      icon={<Icon color="action" fontSize="small" sx={{ mt: 0.125 }} />}
      action={
        is_current ? (
          <Tag tone="primary">{t("thisDevice")}</Tag>
        ) : (
          <InPersonButton
            aria-label={t("endOne", { device: name })}
            onClick={() => setAsking(true)}
          >
            {t("end")}
          </InPersonButton>
        )
      }
    >
      {ip && `${ip} · `}
      {t("signedIn")} <DateTime value={device.signed_in_at} format="date" />
      {!is_current && (
        <>
          {` · ${t("lastSeen")} `}
          <DateTime value={device.last_seen_at} format="relative" />
        </>
      )}
      <ConfirmDialog
        open={isAsking}
        title={`${t("endOne", { device: name })}?`}
        description={t("endOneText")}
        confirmLabel={t("end")}
        destructive
        loading={isLoading}
        onConfirm={confirm}
        onClose={() => setAsking(false)}
      />
    </SettingRow>
  );
}
