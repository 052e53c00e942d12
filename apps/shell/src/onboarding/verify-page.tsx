import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import { CheckMail } from "./check-mail";
import { StepFrame } from "./step-frame";

/** The first step. Anyone who is past it is led to the one that they are at. */
export function VerifyPage() {
  return (
    <StepFrame step="verify">
      <Card sx={{ px: 2, py: { xs: 3, sm: 6 } }}>
        <Box sx={{ maxWidth: 400, mx: "auto" }}>
          <CheckMail />
        </Box>
      </Card>
    </StepFrame>
  );
}
