import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import LinearProgress from "@mui/material/LinearProgress";
import Typography from "@mui/material/Typography";
import type { Scan } from "@ronda/contract";
import { PlainText, Tag } from "@ronda/ui";
import { useNavigate } from "react-router-dom";
import { ScanStatusTag } from "../scan-status-tag";
import { useTexts as useScanTexts } from "../texts";
import { useScanActions } from "../use-scan-actions";
import { useScanPath } from "../use-scan-path";
import { ScanFacts } from "./scan-facts";
import { useTexts } from "./texts";

/** Where a scan stands, and what can be done about it. */
export function StandingCard({ scan }: { scan: Scan }) {
  const { status, progress, error } = scan;
  const [t, say] = [useTexts(), useScanTexts()];
  const navigate = useNavigate();
  const pathOf = useScanPath();
  const { actions, dialog } = useScanActions(
    scan,
    (next) => void navigate(pathOf(next)),
  );

  return (
    <Card sx={{ display: "grid", gap: 2, p: 2 }}>
      <Box sx={{ display: "flex", alignItems: "center", gap: 1 }}>
        <span role="status">
          <ScanStatusTag scan={{ ...scan, progress: undefined }} />
        </span>
        {scan.dry_run && <Tag>{say("dryRun")}</Tag>}
        {actions.map(({ label, loading, onClick }) => (
          <Button
            key={label}
            variant="outlined"
            loading={loading}
            onClick={() => void onClick()}
            sx={{ ml: "auto" }}
          >
            {label}
          </Button>
        ))}
        {dialog}
      </Box>
      {(status === "queued" || status === "running") && (
        <div>
          <LinearProgress
            aria-label={t("progress")}
            variant={progress ? "determinate" : "indeterminate"}
            value={progress}
          />
          <Typography
            variant="body2"
            color="textSecondary"
            sx={{
              display: "flex",
              justifyContent: "space-between",
              gap: 2,
              mt: 1,
            }}
          >
            {t(status)}
            {progress > 0 && <span>{progress}%</span>}
          </Typography>
        </div>
      )}
      {error && (
        <Alert severity={scan.is_cancelled ? "info" : "error"}>
          <PlainText>{error}</PlainText>
        </Alert>
      )}
      <ScanFacts scan={scan} />
    </Card>
  );
}
