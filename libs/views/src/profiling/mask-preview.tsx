import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ProfilingEntryInput } from "@ronda/contract";
import { maskSecret, readEntryValues } from "@ronda/domain";
import { PlainText } from "@ronda/ui";
import { useWatch } from "react-hook-form";
import { useTexts } from "./field-texts";

/** Shows how the server will split each line, so that no secret is sent as an account. */
export function MaskPreview() {
  const t = useTexts();
  const [typed, given] = useWatch<ProfilingEntryInput, ["value", "secret"]>({
    name: ["value", "secret"],
  });
  const { values } = readEntryValues("leaked_account", typed);
  if (!values) return null;

  return (
    <Box
      role="note"
      sx={{ px: 1.5, py: 1, borderRadius: 1, bgcolor: "background.subtle" }}
    >
      <Typography variant="subtitle2" component="p">
        {t("storedAs")}
      </Typography>
      {values.map(({ line, value, secret = given.trim() }) => (
        <Typography key={line} variant="body2" component="div">
          <PlainText>
            {secret ? `${value} · ${maskSecret(secret)}` : value}
          </PlainText>
        </Typography>
      ))}
    </Box>
  );
}
