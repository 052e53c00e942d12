import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Button from "@mui/material/Button";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import LinearProgress from "@mui/material/LinearProgress";
import Typography from "@mui/material/Typography";
import type { Scan, ScanDetail } from "@ronda/contract";
import { isUnderWay, SCAN_FORMAT_LABELS } from "@ronda/domain";
import { PlainText, QueryState, RowsSkeleton } from "@ronda/ui";
import { Link } from "react-router-dom";
import { useScan } from "../scans/use-scan";
import { useScanPath } from "../scans/use-scan-path";
import { ChangeCounts } from "./change-counts";
import { DryRun } from "./dry-run";
import { useTexts } from "./texts";

interface ScanStepProps {
  id: string;
  onBack: () => void;
  onClose: () => void;
}

/** Follows a file from its dry run to the end of its import. */
export function ScanStep({ id, onBack, onClose }: ScanStepProps) {
  const t = useTexts();
  const pathOf = useScanPath();
  const query = useScan(id);
  const scan = query.currentData?.scan;

  return (
    <>
      <DialogContent
        tabIndex={0}
        sx={{
          display: "grid",
          gridTemplateColumns: "100%",
          gridAutoRows: "max-content",
          gap: 2,
        }}
      >
        <QueryState query={query} skeleton={<RowsSkeleton rows={1} />}>
          {({ scan }) => (
            <>
              <FileLine scan={scan} />
              <Warnings log={scan.log} />
              <Outcome scan={scan} />
            </>
          )}
        </QueryState>
      </DialogContent>
      <DialogActions>
        {scan && !isUnderWay(scan) && (
          <Button onClick={onBack} sx={{ mr: "auto" }}>
            {t("another")}
          </Button>
        )}
        <Button autoFocus variant="outlined" onClick={onClose}>
          {t("close")}
        </Button>
        {scan?.status === "done" && !scan.dry_run && (
          <Button variant="contained" component={Link} to={pathOf(scan)}>
            {t("openScan")}
          </Button>
        )}
      </DialogActions>
    </>
  );
}

function FileLine({ scan }: { scan: Scan }) {
  const t = useTexts();
  const facts = [
    scan.file_name,
    scan.format && SCAN_FORMAT_LABELS[scan.format],
    scan.status === "done" && t("records", { count: scan.records }),
  ];

  return (
    <Typography role="status" color="textSecondary">
      <PlainText>{facts.filter(Boolean).join(" · ")}</PlainText>
    </Typography>
  );
}

function Warnings({ log }: Pick<ScanDetail, "log">) {
  return log
    .filter((line) => line.is_warning)
    .map(({ text }, index) => (
      <Alert key={index} severity="warning">
        <PlainText>{text}</PlainText>
      </Alert>
    ));
}

function Outcome({ scan }: { scan: ScanDetail }) {
  const t = useTexts();

  if (isUnderWay(scan)) {
    const work = scan.dry_run ? "reading" : "importing";
    const label = t(scan.status === "queued" ? "queued" : work);
    return (
      <>
        <LinearProgress aria-label={label} />
        <Typography variant="body2" color="textSecondary">
          {label} {!scan.dry_run && t("carriesOn")}
        </Typography>
      </>
    );
  }
  if (scan.status === "failed") {
    return (
      <Alert severity="error">
        <AlertTitle>{t("failed")}</AlertTitle>
        <PlainText>{scan.error ?? ""}</PlainText>
      </Alert>
    );
  }
  if (scan.dry_run) return <DryRun scan={scan} />;
  return (
    <>
      <Alert severity="success">{t("imported")}</Alert>
      <ChangeCounts scan={scan} />
    </>
  );
}
