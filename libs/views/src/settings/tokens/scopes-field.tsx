import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import FormControl from "@mui/material/FormControl";
import FormHelperText from "@mui/material/FormHelperText";
import FormLabel from "@mui/material/FormLabel";
import {
  isReadScope,
  TOKEN_SCOPES,
  withNeeded,
  type TokenScope,
} from "@ronda/domain";
import { Toggle, useLanguage } from "@ronda/ui";
import { useController } from "react-hook-form";
import { useTexts } from "./texts";

/** Those that the person can give in full. */
function presetsWithin(grantable: TokenScope[]) {
  const presets: [
    "ci" | "tickets" | "submitting" | "readOnly",
    TokenScope[],
  ][] = [
    ["ci", ["scan:run"]],
    ["submitting", ["program:read", "finding:submit", "file:upload"]],
    ["tickets", ["finding:comment", "finding:fix"]],
    ["readOnly", grantable.filter(isReadScope)],
  ];
  return presets
    .map(([name, scopes]) => ({ name, scopes: withNeeded(scopes) }))
    .filter(
      ({ scopes }) =>
        scopes.length > 0 && scopes.every((one) => grantable.includes(one)),
    );
}

/** Ticking a scope ticks the one that it needs, and unticking that unticks both. */
export function ScopesField({ grantable }: { grantable: TokenScope[] }) {
  const t = useTexts();
  const language = useLanguage();
  const {
    field: { ref, value, onChange },
    fieldState: { error },
  } = useController<{ scopes: TokenScope[] }, "scopes">({ name: "scopes" });
  const without = (scope: TokenScope) =>
    value.filter((one) => !withNeeded([one]).includes(scope));

  return (
    <FormControl component="fieldset" error={error !== undefined}>
      <FormLabel component="legend">{t("scopes")}</FormLabel>
      {error && <FormHelperText role="alert">{error.message}</FormHelperText>}
      <Box
        role="group"
        aria-label={t("presets")}
        sx={{ display: "flex", flexWrap: "wrap", gap: 1, my: 1 }}
      >
        {presetsWithin(grantable).map(({ name, scopes }) => (
          <Button
            key={name}
            size="small"
            variant="outlined"
            onClick={() => onChange(scopes)}
          >
            {t(name)}
          </Button>
        ))}
      </Box>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: { sm: "1fr 1fr" },
          gap: "8px 24px",
          mt: 0.5,
        }}
      >
        {grantable.map((scope, index) => (
          <Toggle
            key={scope}
            kind="checkbox"
            inputRef={index === 0 ? ref : undefined}
            label={TOKEN_SCOPES[scope].label[language]}
            helperText={scope}
            checked={value.includes(scope)}
            onChange={(isOn) =>
              onChange(isOn ? withNeeded([...value, scope]) : without(scope))
            }
          />
        ))}
      </Box>
    </FormControl>
  );
}
