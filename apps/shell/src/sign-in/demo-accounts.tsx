import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Divider from "@mui/material/Divider";
import Typography from "@mui/material/Typography";
import { ROLE_LABELS, visibleText } from "@ronda/domain";
import { useLanguage, UserAvatar } from "@ronda/ui";
import { useConfig } from "./endpoints";
import { useTexts } from "./texts";

interface DemoAccountsProps {
  isDisabled: boolean;
  onChoose: (email: string, password: string) => void;
}

/** Shows nothing unless the server runs as the demo. */
export function DemoAccounts({ isDisabled, onChoose }: DemoAccountsProps) {
  const t = useTexts();
  const language = useLanguage();
  const demo = useConfig().data?.demo;
  if (!demo) return null;

  return (
    <Box component="section" aria-label={t("demo")}>
      <Divider sx={{ mb: 2, typography: "body2", color: "text.secondary" }}>
        {t("demo")}
      </Divider>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: "repeat(2, minmax(0, 1fr))",
          gap: 1,
        }}
      >
        {demo.accounts.map(({ email, role, full_name, company_name }) => (
          <Button
            key={email}
            variant="outlined"
            title={email}
            disabled={isDisabled}
            onClick={() => onChoose(email, demo.password)}
            sx={{ justifyContent: "start", gap: 1, px: 1, textAlign: "left" }}
          >
            <UserAvatar name={full_name} size={28} />
            <Box component="span" sx={{ display: "grid", minWidth: 0 }}>
              <Typography variant="subtitle2" component="span" noWrap>
                {ROLE_LABELS[role][language]}
              </Typography>
              <Typography variant="caption" color="textSecondary" noWrap>
                {visibleText(company_name ?? full_name)}
              </Typography>
            </Box>
          </Button>
        ))}
      </Box>
    </Box>
  );
}
