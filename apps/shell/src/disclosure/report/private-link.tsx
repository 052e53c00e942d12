import Download from "@mui/icons-material/FileDownloadOutlined";
import Key from "@mui/icons-material/KeyRounded";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import { followUpPath } from "@ronda/domain";
import { CopyButton, NewTabButton, Snippet, useLanguage } from "@ronda/ui";
import { inLanguage, saveFile } from "@ronda/views";
import { useId } from "react";
import { useTexts } from "./texts";

/** It takes the focus, since the form's button was a screen further down. */
function comeIntoView(card: HTMLElement | null) {
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "center" });
}

export function PrivateLink(props: { token: string; reference: string }) {
  const { token, reference } = props;
  const t = useTexts();
  const titleId = useId();
  const link = inLanguage(followUpPath(token), useLanguage());
  const note = [t("noteTitle", { reference }), link, t("onlyWay")].join("\n\n");

  return (
    <Card
      ref={comeIntoView}
      component="section"
      tabIndex={-1}
      aria-labelledby={titleId}
      sx={{
        p: { xs: 2, sm: 3 },
        border: 2,
        borderColor: "primary.light",
        outline: 0,
      }}
    >
      <Typography id={titleId} variant="h2" sx={{ display: "flex", gap: 1 }}>
        <Key color="primary" />
        {t("saveTitle")}
      </Typography>
      <Typography sx={{ mt: 1, mb: 2 }}>{t("onlyWay")}</Typography>
      <Snippet text={link}>
        <CopyButton text={link} label={t("copyLink")} variant="contained" />
        <Button
          variant="outlined"
          startIcon={<Download />}
          onClick={() => saveFile(`${reference}.txt`, "text/plain", note)}
        >
          {t("saveLink")}
        </Button>
        <NewTabButton href={link}>{t("openLink")}</NewTabButton>
      </Snippet>
    </Card>
  );
}
