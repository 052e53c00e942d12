import Box from "@mui/material/Box";
import type { ScanDetail } from "@ronda/contract";
import { MONO_FONT, PlainText, Section, Tag, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";

export function ScanLog({ log }: Pick<ScanDetail, "log">) {
  const t = useTexts();
  const language = useLanguage();
  const timeOf = (at: string) =>
    new Date(at).toLocaleTimeString(language, {
      timeStyle: "medium",
      hourCycle: "h23",
    });

  return (
    <Section title={t("log")} flush>
      {/* A reversed column stays scrolled to its end as it grows. */}
      <Box
        role="log"
        aria-label={t("log")}
        tabIndex={0}
        sx={{
          display: "flex",
          flexDirection: "column-reverse",
          maxHeight: 360,
          overflowY: "auto",
          outlineOffset: -2,
        }}
      >
        <Box sx={{ display: "grid", gap: 0.75, p: 2, typography: "body2" }}>
          {log.map(({ at, is_warning, text }, index) => (
            <Box
              key={index}
              sx={{ display: "flex", alignItems: "baseline", gap: 2 }}
            >
              <Box
                component="time"
                dateTime={at}
                sx={{
                  fontFamily: MONO_FONT,
                  fontSize: 12,
                  color: "text.secondary",
                }}
              >
                {timeOf(at)}
              </Box>
              <span>
                {is_warning && <Tag tone="warning">{t("warning")}</Tag>}{" "}
                <PlainText>{text}</PlainText>
              </span>
            </Box>
          ))}
        </Box>
      </Box>
    </Section>
  );
}
