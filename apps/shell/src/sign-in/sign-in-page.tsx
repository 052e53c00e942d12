import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { useDocumentTitle } from "@ronda/ui";
import { useMatch } from "react-router-dom";
import { BareLayout } from "../layout/bare-layout";
import { NightWatch } from "./night-watch";
import { SignInForm } from "./sign-in-form";
import { useTexts } from "./texts";

/** Any account signs in at any of the three addresses; the greeting differs. */
export function SignInPage() {
  const t = useTexts();
  const door = useMatch("/login/:door")?.params.door;
  const visitor = door === "guardian" || door === "company" ? door : "anyone";
  useDocumentTitle(t("signIn"));

  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: { xs: "100%", md: "50% 50%" },
        bgcolor: "background.paper",
      }}
    >
      <BareLayout>
        <Box sx={{ maxWidth: 400, mx: "auto" }}>
          <Typography variant="h1">{t("title")}</Typography>
          <Typography color="textSecondary" sx={{ mt: 0.5, mb: 3 }}>
            {t(`welcome.${visitor}`)}
          </Typography>
          <SignInForm />
        </Box>
      </BareLayout>
      <NightWatch />
    </Box>
  );
}
