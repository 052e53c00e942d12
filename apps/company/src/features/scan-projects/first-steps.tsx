import Folder from "@mui/icons-material/FolderOutlined";
import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import { OWNERSHIP_PATH } from "@ronda/domain";
import { EmptyState } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useTexts } from "./texts";

const STEPS = ["create", "prove", "scan"] as const;

export function FirstSteps() {
  const t = useTexts();

  return (
    <Card>
      <EmptyState
        tone="primary"
        icon={<Folder />}
        title={t("empty")}
        description={t("emptyHint")}
      />
      <Box
        component="ol"
        sx={{
          display: "grid",
          gridTemplateColumns: { md: "repeat(3, 1fr)" },
          gap: 3,
          m: 0,
          p: 3,
          listStyle: "none",
          borderTop: 1,
          borderColor: "divider",
          bgcolor: "background.subtle",
        }}
      >
        {STEPS.map((step, index) => (
          <li key={step}>
            <Typography variant="subtitle1" component="p">
              {index + 1}.{" "}
              {step === "prove" ? (
                <Link component={RouterLink} to={OWNERSHIP_PATH}>
                  {t("proveStep")}
                </Link>
              ) : (
                t(`${step}Step`)
              )}
            </Typography>
            <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
              {t(`${step}StepHint`)}
            </Typography>
          </li>
        ))}
      </Box>
    </Card>
  );
}
