import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import type { Incident } from "@ronda/contract";
import { PlainText, Section, UserAvatar } from "@ronda/ui";
import { useState } from "react";
import { AccessDialog } from "./access-dialog";
import { useAccessTexts } from "./texts";

export function AccessCard({ incident }: { incident: Incident }) {
  const t = useAccessTexts();
  const [isOpen, setOpen] = useState(false);

  return (
    <Section
      title={t("access")}
      description={t(incident.is_restricted ? "onlyThese" : "everyone")}
    >
      <Stack spacing={1.5} useFlexGap sx={{ alignItems: "start" }}>
        {incident.is_restricted && (
          <Box component="ul" sx={{ display: "grid", gap: 1, m: 0, p: 0 }}>
            {incident.people.map(({ _id, full_name, photo }) => (
              <Box
                component="li"
                key={_id}
                sx={{
                  display: "flex",
                  alignItems: "center",
                  gap: 1,
                  typography: "body2",
                }}
              >
                <UserAvatar name={full_name} src={photo} size={24} />
                <PlainText>{full_name}</PlainText>
              </Box>
            ))}
          </Box>
        )}
        {incident.allowed_actions.includes("change_access") && (
          <Button size="small" variant="outlined" onClick={() => setOpen(true)}>
            {t("change")}
          </Button>
        )}
      </Stack>
      {isOpen && (
        <AccessDialog incident={incident} onClose={() => setOpen(false)} />
      )}
    </Section>
  );
}
