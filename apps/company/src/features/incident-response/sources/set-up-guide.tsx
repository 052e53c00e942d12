import Stack from "@mui/material/Stack";
import Tab from "@mui/material/Tab";
import Tabs from "@mui/material/Tabs";
import Typography from "@mui/material/Typography";
import { CopyButton, Snippet } from "@ronda/ui";
import { usePortalOrigin } from "@ronda/views";
import { useState } from "react";
import { recipesFor } from "./recipes";
import { useTexts } from "./texts";

const SENDERS = { curl: "curl", wazuh: "Wazuh", suricata: "Suricata" };

export function SetUpGuide({ sourceKey }: { sourceKey: string }) {
  const t = useTexts();
  const origin = usePortalOrigin("company");
  const [sender, setSender] = useState<keyof typeof SENDERS>("curl");

  return (
    <div>
      <Tabs
        value={sender}
        aria-label={t("connect")}
        onChange={(_, chosen: typeof sender) => setSender(chosen)}
      >
        {Object.entries(SENDERS).map(([value, label]) => (
          <Tab key={value} value={value} label={label} />
        ))}
      </Tabs>
      <Stack
        role="tabpanel"
        aria-label={SENDERS[sender]}
        spacing={2}
        sx={{ mt: 2 }}
      >
        {recipesFor(origin, sourceKey)[sender].map(({ step, text }) => (
          <div key={step}>
            <Typography
              variant="body2"
              sx={{ mb: 1, overflowWrap: "anywhere" }}
            >
              {t(step)}
            </Typography>
            <Snippet text={text}>
              <CopyButton size="small" text={text} />
            </Snippet>
          </div>
        ))}
      </Stack>
    </div>
  );
}
