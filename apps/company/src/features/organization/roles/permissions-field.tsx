import Box from "@mui/material/Box";
import FormHelperText from "@mui/material/FormHelperText";
import FormLabel from "@mui/material/FormLabel";
import Typography from "@mui/material/Typography";
import { grantLabel, PERMISSION_MODULES, type Grant } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { useController } from "react-hook-form";
import { GrantBox } from "./grant-box";
import { useTexts } from "./texts";

const FIELDSET = { m: 0, p: 0, border: 0, minWidth: 0 };

const ROW = {
  display: "grid",
  gridTemplateColumns: { sm: "130px repeat(2, minmax(0, 1fr))" },
  alignItems: "start",
  gap: "4px 16px",
  px: 2,
  py: 1.25,
  borderTop: 1,
  borderColor: "divider",
};

export function PermissionsField() {
  const t = useTexts();
  const language = useLanguage();
  const {
    field: { ref, value: grants, onChange },
    fieldState: { error },
  } = useController<{ permissions: Grant[] }, "permissions">({
    name: "permissions",
  });
  const box = { grants, onChange };

  return (
    <Box
      component="fieldset"
      ref={ref}
      tabIndex={-1}
      sx={{ ...FIELDSET, outline: 0 }}
    >
      <FormLabel component="legend">{t("permissions")}</FormLabel>
      <FormHelperText
        error={error !== undefined}
        role="status"
        sx={{ mt: 0, mb: 1 }}
      >
        {error && (grants.length > 0 ? error.message : t("chooseOne"))}
        {!error && t("permissionsHint")}
      </FormHelperText>
      <Box
        sx={{
          border: 1,
          borderColor: "divider",
          borderRadius: 1.25,
          overflow: "clip",
        }}
      >
        <Box sx={{ px: 2, py: 1.25, bgcolor: "background.subtle" }}>
          <GrantBox
            {...box}
            name="*:*"
            label={grantLabel("*:*")[language]}
            note={t("everythingHint")}
          />
        </Box>
        {PERMISSION_MODULES.map(({ module, label, permissions }) => (
          <Box key={module} role="group" aria-label={label[language]} sx={ROW}>
            <Typography variant="subtitle2" sx={{ lineHeight: "24px" }}>
              {label[language]}
            </Typography>
            <Box sx={{ display: "grid", gap: 0.5 }}>
              {permissions.map(({ name, label }) => (
                <GrantBox
                  key={name}
                  {...box}
                  name={name}
                  label={label[language]}
                />
              ))}
            </Box>
            <GrantBox {...box} name={`${module}:*`} label={t("wholeModule")} />
          </Box>
        ))}
      </Box>
    </Box>
  );
}
