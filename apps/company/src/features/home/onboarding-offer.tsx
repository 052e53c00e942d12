import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

export function OnboardingOffer() {
  const t = useTexts();

  return (
    <Card
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: 1.5,
        p: 2,
        bgcolor: "primary.tint",
        borderColor: "primary.light",
      }}
    >
      <Box sx={{ flex: "1 1 320px" }}>
        <Typography variant="subtitle1">{t("onboard")}</Typography>
        <Typography variant="body2" color="textSecondary">
          {t("onboardHint")}
        </Typography>
      </Box>
      <Button component={Link} to="/onboard/company" variant="contained">
        {t("resume")}
      </Button>
    </Card>
  );
}
