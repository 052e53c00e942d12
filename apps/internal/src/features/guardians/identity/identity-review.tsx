import Eye from "@mui/icons-material/VisibilityOutlined";
import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import Link from "@mui/material/Link";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { KycCheck } from "@ronda/contract";
import { guardianPath } from "@ronda/domain";
import { PlainText } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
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
      {papers?.also_verified.map(({ _id, full_name }) => (
        <Alert key={_id} severity="warning">
          {t("alsoVerified")}{" "}
          <Link
            component={RouterLink}
            to={guardianPath(_id)}
            underline="always"
          >
            <PlainText>{full_name}</PlainText>
          </Link>
        </Alert>
      ))}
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
