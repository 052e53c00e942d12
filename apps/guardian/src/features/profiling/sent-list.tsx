import Box from "@mui/material/Box";
import { PlainText, Section, Tag } from "@ronda/ui";
import { useTexts } from "./texts";

export interface Sent {
  value: string;
  isRepeat: boolean;
}

const SHOWN = 100;

/** What became of each value since the page was opened, the latest first. */
export function SentList({ sent }: { sent: Sent[] }) {
  const t = useTexts();

  return (
    <Section title={t("justNow")} description={t("justNowHint")}>
      <Box
        component="ul"
        sx={{ m: 0, p: 0, display: "grid", gap: 1, typography: "body2" }}
      >
        {sent.slice(0, SHOWN).map(({ value, isRepeat }, index) => (
          <Box
            component="li"
            key={sent.length - index}
            sx={{ display: "flex", justifyContent: "space-between", gap: 1 }}
          >
            <PlainText lines={2}>{value}</PlainText>
            <Tag tone={isRepeat ? "warning" : "success"}>
              {t(isRepeat ? "isRepeat" : "isNew")}
            </Tag>
          </Box>
        ))}
      </Box>
    </Section>
  );
}
