import Report from "@mui/icons-material/DescriptionOutlined";
import Download from "@mui/icons-material/FileDownloadOutlined";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { fetchFile } from "@ronda/api-client";
import { downloadFinalReport, type ReportVersion } from "@ronda/contract";
import {
  DateTime,
  EmptyState,
  formatFileSize,
  PlainText,
  Section,
  Tag,
  useLanguage,
} from "@ronda/ui";
import { useErrand } from "../refusals";
import { saveFile } from "../settings/save-file";
import { useTexts } from "./texts";

export function VersionList({ versions }: { versions: ReportVersion[] }) {
  const t = useTexts();

  return (
    <Section flush title={t("versions")} description={t("versionsHint")}>
      {versions.length ? (
        <Box component="ul" sx={{ m: 0, p: 0, listStyle: "none" }}>
          {versions.map((version, at) => (
            <Version key={version._id} version={version} isLatest={at === 0} />
          ))}
        </Box>
      ) : (
        <EmptyState
          icon={<Report />}
          title={t("noVersion")}
          description={t("noVersionHint")}
        />
      )}
    </Section>
  );
}

function Version(props: { version: ReportVersion; isLatest: boolean }) {
  const { _id: id, number, note, ...version } = props.version;
  const t = useTexts();
  const language = useLanguage();
  const [isBusy, run] = useErrand();
  const facts = [
    t(`in.${version.language}`),
    ...(version.rejected === "include" ? [t("withRejected")] : []),
    formatFileSize(version.size, language),
  ];

  async function download() {
    const pdf = await fetchFile(downloadFinalReport, { params: { id } });
    saveFile(version.file_name, "application/pdf", pdf);
  }

  return (
    <Box
      component="li"
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: 1.5,
        p: 2,
        "& + &": { borderTop: 1, borderColor: "divider" },
      }}
    >
      <Box sx={{ display: "grid", gap: 0.5, flex: "1 1 320px" }}>
        <Typography component="h3" variant="subtitle1">
          {t("version", { number })}{" "}
          {props.isLatest && <Tag tone="primary">{t("latest")}</Tag>}
        </Typography>
        {note && <PlainText>{note}</PlainText>}
        <Typography variant="body2" color="textSecondary">
          <DateTime value={version.published_at} /> · {facts.join(" · ")}
        </Typography>
        <Typography variant="caption" color="textSecondary">
          SHA-256:{" "}
          <code style={{ overflowWrap: "anywhere", userSelect: "all" }}>
            {version.sha256}
          </code>
        </Typography>
      </Box>
      <Button
        variant="outlined"
        aria-label={t("downloadVersion", { number })}
        startIcon={<Download />}
        loading={isBusy}
        onClick={() => run(download)}
      >
        {t("download")}
      </Button>
    </Box>
  );
}
