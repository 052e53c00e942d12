import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import { API_PREFIX, importScan } from "@ronda/contract";
import { audienceOf } from "@ronda/domain";
import { CopyButton, Snippet } from "@ronda/ui";
import { usePortalOrigin } from "../portal-origin";
import { useTexts } from "./texts";

export function CiHint({ project }: { project: string }) {
  const t = useTexts();
  const audience = audienceOf(useUser().role);
  const origin = usePortalOrigin(audience);
  const path = importScan.path
    .replace(":role", audience)
    .replace(":id", project);
  const call = [
    'curl --fail-with-body -H "Authorization: Bearer $RONDA_TOKEN"',
    "-F file=@results.json",
    `${origin}${API_PREFIX}${path}`,
  ].join(" \\\n  ");

  return (
    <details>
      <Box
        component="summary"
        sx={{ typography: "subtitle2", cursor: "pointer" }}
      >
        {t("fromCi")}
      </Box>
      <Typography variant="body2" color="textSecondary" sx={{ my: 1 }}>
        {t("fromCiHint")}
      </Typography>
      <Snippet text={call}>
        <CopyButton size="small" text={call} />
      </Snippet>
    </details>
  );
}
