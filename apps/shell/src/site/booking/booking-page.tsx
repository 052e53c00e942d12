import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { useDocumentTitle } from "@ronda/ui";
import { RequestSent } from "@ronda/views";
import { useState } from "react";
import { LandingLayout } from "../../layout/landing-layout";
import { useTexts as useVisitorTexts } from "../../visitor/texts";
import { Offices } from "../offices";
import { useTexts as useSiteTexts } from "../texts";
import { BookingForm, type SentBooking } from "./booking-form";
import { useTexts } from "./texts";

export function BookingPage() {
  const t = useTexts();
  const site = useSiteTexts();
  const visitor = useVisitorTexts();
  const [sent, setSent] = useState<SentBooking>();
  useDocumentTitle(site("bookDemo"));

  return (
    <LandingLayout>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: { xs: "100%", md: "5fr 7fr" },
          alignItems: "start",
          gap: { xs: 3, md: 8 },
          pt: { xs: 2, md: 4 },
        }}
      >
        <div>
          <Typography variant="overline" color="primary">
            {site("meetUs")}
          </Typography>
          <Typography variant="h1" sx={{ fontSize: { xs: 30, md: 42 } }}>
            {site("bookDemo")}
          </Typography>
          <Typography color="textSecondary" sx={{ mt: 1.5, fontSize: 16 }}>
            {t("pitch")}
          </Typography>
          <Box
            sx={{
              display: { xs: "none", md: "block" },
              mt: 5,
              color: "text.secondary",
            }}
          >
            <Offices />
          </Box>
        </div>
        {sent ? (
          <RequestSent
            sent={{ reference: sent.reference, estimate: null }}
            onAnother={() => setSent(undefined)}
          >
            {visitor("afterSending", { email: sent.email })}
          </RequestSent>
        ) : (
          <BookingForm onSent={setSent} />
        )}
      </Box>
    </LandingLayout>
  );
}
