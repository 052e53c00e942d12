import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { BOOK_DEMO_PATH } from "@ronda/domain";
import { Link } from "react-router-dom";
import { BAND_GAP } from "./band";
import { useTexts } from "./texts";

/** Ends a page with the way to a person. */
export function Invitation() {
  const t = useTexts();

  return (
    <Box
      component="section"
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: 3,
        mt: BAND_GAP,
        p: { xs: 3, md: 5 },
        borderRadius: 3,
        bgcolor: "primary.tint",
      }}
    >
      <Box sx={{ flex: "1 1 320px" }}>
        <Typography variant="h1" component="h2">
          {t("invitation")}
        </Typography>
        <Typography color="textSecondary" sx={{ mt: 0.5, fontSize: 16 }}>
          {t("invitationText")}
        </Typography>
      </Box>
      <Button
        component={Link}
        to={BOOK_DEMO_PATH}
        variant="contained"
        size="large"
      >
        {t("bookDemo")}
      </Button>
    </Box>
  );
}
