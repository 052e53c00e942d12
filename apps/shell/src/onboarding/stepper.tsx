import Check from "@mui/icons-material/CheckRounded";
import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import { useUser } from "@ronda/auth";
import { Link as RouterLink } from "react-router-dom";
import { openSteps, STEP_PATHS, stepsOf, type Step } from "./steps";
import { useTexts } from "./texts";

/** An earlier step is a link, if there is anything to change in it. */
export function Stepper({ current }: { current: Step }) {
  const t = useTexts();
  const user = useUser();
  const steps = stepsOf(user);
  const position = steps.indexOf(current);

  return (
    <Box
      component="ol"
      aria-label={t("steps")}
      sx={{ display: "flex", gap: 1, m: 0, p: 0, listStyle: "none" }}
    >
      {steps.map((step, index) => (
        <Box
          key={step}
          component="li"
          aria-current={step === current ? "step" : undefined}
          sx={{
            flex: 1,
            minWidth: 0,
            typography: { xs: "caption", sm: "body2" },
            color: "text.secondary",
            "&[aria-current]": { color: "text.primary", fontWeight: 600 },
            "&::before": {
              content: '""',
              display: "block",
              height: 4,
              mb: 1,
              borderRadius: 1,
              bgcolor: index <= position ? "primary.light" : "divider",
            },
          }}
        >
          {index < position && (
            <Check
              color="primary"
              sx={{
                display: { xs: "none", sm: "inline" },
                mr: 0.5,
                fontSize: 16,
                verticalAlign: "text-bottom",
              }}
            />
          )}
          {index < position && openSteps(user).includes(step) ? (
            <Link component={RouterLink} to={STEP_PATHS[step]} color="inherit">
              {t(step)}
            </Link>
          ) : (
            t(step)
          )}
        </Box>
      ))}
    </Box>
  );
}
