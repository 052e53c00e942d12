import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { RunningDeadline } from "@ronda/contract";
import { Section } from "@ronda/ui";
import { DeadlineRow } from "@ronda/views";
import { useTexts } from "./texts";

export function BreachClocks({ deadlines }: { deadlines: RunningDeadline[] }) {
  const t = useTexts();

  return (
    <Section flush title={t("clocks")}>
      {deadlines.length > 0 ? (
        <Box component="ul" sx={{ m: 0, p: 0, listStyle: "none" }}>
          {deadlines.map((one) => (
            <DeadlineRow key={one._id} {...one} />
          ))}
        </Box>
      ) : (
        <Typography color="textSecondary" sx={{ p: 2 }}>
          {t("noClocks")}
        </Typography>
      )}
    </Section>
  );
}
