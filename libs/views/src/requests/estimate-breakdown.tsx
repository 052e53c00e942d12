import Divider from "@mui/material/Divider";
import Stack from "@mui/material/Stack";
import { describeTarget, formatRupiah, type Estimate } from "@ronda/domain";
import { Fact, Facts, PlainText, useLanguage } from "@ronda/ui";
import { Sum } from "../billing/sum";
import { useTexts } from "./texts";

/** Each target's days, and what they come to. */
export function EstimateBreakdown({ estimate }: { estimate: Estimate }) {
  const t = useTexts();
  const language = useLanguage();
  const { lines, added_days, days, day_rate, amount, vat, total } = estimate;
  const rate = estimate.vat_rate.toLocaleString(language);

  return (
    <Stack spacing={1.25}>
      <Facts>
        {lines.map((line, index) => (
          <Fact
            key={index}
            label={
              <PlainText lines={1}>
                {line.name || describeTarget(line, language)}
              </PlainText>
            }
          >
            <Days count={line.days} />
          </Fact>
        ))}
        {added_days > 0 && (
          <Fact label={t("added")}>
            <Days count={added_days} />
          </Fact>
        )}
      </Facts>
      <Divider />
      <div aria-live="polite" aria-atomic>
        <Sum
          terms={[
            {
              label: `${t("days", { count: days })} × ${formatRupiah(day_rate)}`,
              amount,
            },
            { label: t("vat", { rate }), amount: vat },
          ]}
          total={{ label: t("total"), amount: total }}
        />
      </div>
    </Stack>
  );
}

function Days({ count }: { count: number }) {
  const t = useTexts();
  return <span style={{ whiteSpace: "pre" }}>{t("days", { count })}</span>;
}
