import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import type { ScanDetail } from "@ronda/contract";
import { SCAN_CHANGES, SCAN_LIMITS } from "@ronda/domain";
import { Callout } from "@ronda/ui";
import { ChangeCounts } from "./change-counts";
import { useApplyImport } from "./endpoints";
import { PreviewTable } from "./preview-table";
import { useTexts } from "./texts";

const most = SCAN_LIMITS.previewed;

/** What a finished dry run would change, and the button that imports it. */
export function DryRun({ scan }: { scan: ScanDetail }) {
  const t = useTexts();
  const [apply, { isLoading, isSuccess }] = useApplyImport();
  const { preview } = scan;
  if (!preview) return null;

  return (
    <>
      <Callout
        title={t("dryRun")}
        hint={t(preview.length ? "dryRunHint" : "noChange")}
      >
        {scan.allowed_actions.includes("apply") && (
          <Button
            variant="contained"
            loading={isLoading || isSuccess}
            onClick={() => apply({ params: { id: scan._id } })}
          >
            {t("apply")}
          </Button>
        )}
      </Callout>
      <ChangeCounts scan={scan} />
      {preview.length > 0 && <PreviewTable preview={preview} />}
      {SCAN_CHANGES.some((change) => scan[change] > most) && (
        <Typography variant="body2" color="textSecondary">
          {t("mostSevere", { most })}
        </Typography>
      )}
    </>
  );
}
