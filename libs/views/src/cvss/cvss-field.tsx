import Clear from "@mui/icons-material/CloseRounded";
import Box from "@mui/material/Box";
import IconButton from "@mui/material/IconButton";
import TextField from "@mui/material/TextField";
import {
  CVSS_VERSIONS,
  scoreCvss,
  visibleText,
  writeCvss,
} from "@ronda/domain";
import { MONO_FONT, useLanguage } from "@ronda/ui";
import type { Ref } from "react";
import { MetricGroups } from "./metric-groups";
import { ScoreReadout } from "./score-readout";
import { Segments } from "./segments";
import { useTexts } from "./texts";
import { useVector } from "./use-vector";

interface CvssFieldProps {
  /** The vector as typed or chosen so far, which may be empty or unfinished. */
  value: string | null;
  onChange: (value: string) => void;
  error?: string;
  /** Lets a form move the focus here when the field is wrong. */
  inputRef?: Ref<HTMLInputElement>;
}

/** A CVSS calculator. It brings the scoring library into whatever imports it. */
export function CvssField({
  value,
  onChange,
  error,
  inputRef,
}: CvssFieldProps) {
  const t = useTexts();
  const language = useLanguage();
  const text = value ?? "";
  const { vector, problem, choose, switchTo, clear } = useVector(
    text,
    onChange,
  );

  // Being halfway through the questions is not a mistake until the form says so.
  const isMistyped = problem !== undefined && text !== writeCvss(vector);
  const hasExtras = writeCvss(vector) !== writeCvss(vector, { baseOnly: true });
  const message =
    problem?.[language] ?? error ?? t(hasExtras ? "extrasKept" : "hint");
  // 3.0 is read, but offered only to a vector that already has it.
  const versions = CVSS_VERSIONS.filter(
    (version) => version !== "3.0" || version === vector.version,
  );

  return (
    <Box sx={{ display: "grid", gap: 2, containerType: "inline-size" }}>
      <TextField
        fullWidth
        label={t("vector")}
        placeholder={`CVSS:${vector.version}/AV:N/AC:L/…`}
        value={text}
        onChange={(event) => onChange(event.target.value)}
        inputRef={inputRef}
        error={isMistyped || Boolean(error)}
        helperText={visibleText(message)}
        slotProps={{
          formHelperText: { sx: { overflowWrap: "anywhere" } },
          htmlInput: { spellCheck: false, autoComplete: "off", maxLength: 300 },
          input: {
            sx: { fontFamily: MONO_FONT, fontSize: 13 },
            endAdornment: text && (
              <IconButton
                size="small"
                edge="end"
                aria-label={t("clear")}
                onClick={clear}
              >
                <Clear fontSize="inherit" />
              </IconButton>
            ),
          },
        }}
      />
      <Box
        sx={{
          display: "flex",
          alignItems: "center",
          justifyContent: "space-between",
          gap: 2,
        }}
      >
        <ScoreReadout score={scoreCvss(text)} vector={vector} />
        <Segments
          aria-label={t("version")}
          options={versions.map((version) => ({
            value: version,
            label: `v${version}`,
          }))}
          value={vector.version}
          onChange={switchTo}
        />
      </Box>
      <MetricGroups
        vector={vector}
        markMissing={Boolean(error && problem)}
        onChoose={choose}
      />
    </Box>
  );
}
