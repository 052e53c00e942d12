import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import { settingsPath } from "@ronda/domain";
import { defineTexts } from "@ronda/ui";
import { Link } from "react-router-dom";
import { useOwnKyc } from "./endpoints";
import { StatusTag } from "./status-tag";

// Apart from the panel's texts, which need not load with every page.
const useTexts = defineTexts("identity-banner", {
  label: { en: "Reminder", id: "Pengingat" },
  welcome: {
    en: "Welcome to the product! Please finish up your profile to access all the features.",
    id: "Selamat datang! Lengkapi profil Anda untuk mengakses semua fitur.",
  },
  complete: {
    en: "Click Here to Complete Your Profile",
    id: "Klik di Sini untuk Melengkapi Profil",
  },
});

/** Goes by itself: the approval's notification has the user read again. */
export function IdentityBanner() {
  const { role, is_verified_kyc } = useUser();
  return role === "guardian" && !is_verified_kyc && <Reminder />;
}

function Reminder() {
  const t = useTexts();
  const status = useOwnKyc().data?.kyc?.status;

  return (
    <Box
      component="section"
      aria-label={t("label")}
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: "8px 16px",
        px: 2,
        py: 1.25,
        borderRadius: 1.25,
        bgcolor: "primary.tint",
      }}
    >
      <Typography sx={{ flex: "1 1 280px", color: "primary.ink" }}>
        <span>{t("welcome")}</span> {status && <StatusTag status={status} />}
      </Typography>
      <Button
        component={Link}
        to={settingsPath("guardian", "identity")}
        variant="outlined"
        size="small"
      >
        {t("complete")}
      </Button>
    </Box>
  );
}
