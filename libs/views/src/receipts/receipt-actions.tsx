import Download from "@mui/icons-material/FileDownloadOutlined";
import Verified from "@mui/icons-material/VerifiedOutlined";
import Button from "@mui/material/Button";
import type { ReceiptFile, RevisionRow } from "@ronda/contract";
import { verifyReceiptPath } from "@ronda/domain";
import { useErrand } from "../refusals";
import { saveFile } from "../settings/save-file";
import { claimsOf } from "./claims-of";
import { useTexts } from "./texts";

export type FetchReceipt = (revision: RevisionRow) => Promise<ReceiptFile>;

export function DownloadReceipt(props: {
  revision: RevisionRow;
  download: FetchReceipt;
}) {
  const { revision, download } = props;
  const t = useTexts();
  const [isFetching, run] = useErrand();

  async function save() {
    const { reference } = claimsOf(revision.receipt);
    saveFile(
      `${reference}-receipt-${revision.number}.json`,
      "application/json",
      JSON.stringify(await download(revision), null, 2),
    );
  }

  return (
    <Button
      size="small"
      variant="outlined"
      startIcon={<Download />}
      loading={isFetching}
      onClick={() => run(save)}
    >
      {t("download")}
    </Button>
  );
}

/** In a tab of its own: the page that holds it may be framed, or half written. */
export function VerifyLink({ receipt }: { receipt: string }) {
  const t = useTexts();
  return (
    <Button
      size="small"
      href={verifyReceiptPath(receipt)}
      target="_blank"
      startIcon={<Verified />}
    >
      {t("verify")}
    </Button>
  );
}
