import ExpandMore from "@mui/icons-material/ExpandMoreRounded";
import Box from "@mui/material/Box";
import ButtonBase, { type ButtonBaseProps } from "@mui/material/ButtonBase";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import { ROLE_LABELS, visibleText } from "@ronda/domain";
import { useLanguage, UserAvatar } from "@ronda/ui";
import { useTexts } from "./texts";

const NOT_ON_PHONES = { xs: "none", sm: "block" };

export function AccountButton({ onClick }: Pick<ButtonBaseProps, "onClick">) {
  const t = useTexts();
  const language = useLanguage();
  const { full_name, photo, company, role } = useUser();
  const greeting = t("greeting", { name: visibleText(full_name) });

  return (
    <ButtonBase
      aria-label={`${greeting}. ${t("accountMenu")}`}
      aria-haspopup="menu"
      onClick={onClick}
      sx={{
        gap: 1,
        ml: { sm: 1 },
        p: 0.5,
        borderRadius: 1,
        textAlign: "left",
        "&:hover": { bgcolor: "action.hover" },
      }}
    >
      <UserAvatar name={full_name} src={photo} />
      <Box sx={{ display: NOT_ON_PHONES, maxWidth: 200 }}>
        <Typography variant="subtitle2" noWrap sx={{ lineHeight: 1.3 }}>
          {greeting}
        </Typography>
        <Typography
          variant="caption"
          component="p"
          color="textSecondary"
          noWrap
        >
          {company ? visibleText(company.name) : ROLE_LABELS[role][language]}
        </Typography>
      </Box>
      <ExpandMore
        color="action"
        sx={{ display: NOT_ON_PHONES, fontSize: 18 }}
      />
    </ButtonBase>
  );
}
