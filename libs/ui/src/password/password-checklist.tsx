import Met from "@mui/icons-material/CheckCircleRounded";
import Unmet from "@mui/icons-material/RadioButtonUncheckedRounded";
import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { PASSWORD_CHECKLIST } from "@ronda/domain";
import { useLanguage } from "../texts";
import { useTexts } from "./texts";

export function PasswordChecklist({ password }: { password: string }) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Box
      component="ul"
      sx={{ display: "flex", flexWrap: "wrap", gap: "4px 16px", m: 0, p: 0 }}
    >
      {PASSWORD_CHECKLIST.map(({ label, isMet }) => {
        const met = isMet(password);
        const Icon = met ? Met : Unmet;
        return (
          <Typography
            key={label.en}
            component="li"
            variant="caption"
            color={met ? "success" : "textSecondary"}
            sx={{ display: "flex", alignItems: "center", gap: 0.5 }}
          >
            <Icon
              titleAccess={t(met ? "met" : "unmet")}
              sx={{ fontSize: 14 }}
            />
            {label[language]}
          </Typography>
        );
      })}
    </Box>
  );
}
