import Eye from "@mui/icons-material/VisibilityOutlined";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { KycCheck } from "@ronda/contract";
import { CheckFacts } from "./check-facts";
import { Decision } from "./decision";
import { IdentityDocument } from "./identity-document";
import { useTexts } from "./texts";
import { usePapers } from "./use-papers";

const WELL = {
  alignItems: "center",
  textAlign: "center",
  p: 2,
  border: 1,
  borderColor: "divider",
  borderRadius: 1,
  bgcolor: "background.subtle",
};

export function IdentityReview(props: {
  check: KycCheck;
  accountName: string;
}) {
  const { check } = props;
  const t = useTexts();
  const { papers, wereSeen, isLoading, reveal, hide } = usePapers(check._id);

  return (
    <Stack spacing={2} useFlexGap>
      <CheckFacts {...props} number={papers?.number} />
      {check.status === "refused" ? (
        <Typography variant="body2" color="textSecondary">
          {t("destroyed")}
        </Typography>
      ) : (
        <Stack spacing={1} sx={WELL}>
          {papers?.document && <IdentityDocument {...papers.document} />}
          <Button
            variant={
              check.status === "pending" && !wereSeen ? "contained" : "outlined"
            }
            startIcon={!papers && <Eye />}
            loading={isLoading}
            onClick={papers ? hide : reveal}
          >
            {t(papers ? "hide" : "reveal")}
          </Button>
          {!papers && (
            <Typography variant="caption" color="textSecondary">
              {t("revealRecorded")}
            </Typography>
          )}
        </Stack>
      )}
      <Decision check={check} wasSeen={wereSeen} onDecided={hide} />
    </Stack>
  );
}
