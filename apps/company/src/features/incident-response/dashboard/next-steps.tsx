import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { useCan } from "@ronda/auth";
import {
  ALERTS_PATH,
  INCIDENTS_PATHS,
  RESPONSE_SETTINGS_PATH,
} from "@ronda/domain";
import { Section, Tag } from "@ronda/ui";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

const STEPS = [
  { name: "source", to: RESPONSE_SETTINGS_PATH },
  { name: "send", to: ALERTS_PATH },
  { name: "incident", to: INCIDENTS_PATHS.company },
] as const;

export function NextSteps({ hasSources }: { hasSources: boolean }) {
  const t = useTexts();
  const maySetUp = useCan()("incident:manage");
  const next = hasSources ? 1 : 0;

  return (
    <Section
      flush
      title={t("start")}
      description={t(maySetUp || hasSources ? "startHint" : "askToStart")}
    >
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: "none" }}>
        {STEPS.map(({ name, to }, index) => (
          <Box
            key={name}
            component="li"
            sx={{
              display: "flex",
              flexWrap: "wrap",
              alignItems: "center",
              gap: 1.5,
              p: 2,
              "& + &": { borderTop: 1, borderColor: "divider" },
            }}
          >
            <Box sx={{ flex: "1 1 320px" }}>
              <Typography variant="subtitle1">
                {index + 1}. {t(`${name}Step`)}
              </Typography>
              <Typography variant="body2" color="textSecondary">
                {t(`${name}Hint`)}
              </Typography>
            </Box>
            {index < next ? (
              <Tag tone="success">{t("done")}</Tag>
            ) : (
              <Button
                component={Link}
                to={to}
                variant={index === next ? "contained" : "outlined"}
              >
                {t(`${name}Link`)}
              </Button>
            )}
          </Box>
        ))}
      </Box>
    </Section>
  );
}
