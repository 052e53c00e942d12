import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import {
  PROGRAM_TYPE_LABELS,
  TARGET_KIND_LABELS,
  TARGET_SIZE_LABELS,
  TARGET_SIZES,
  targetKindsOf,
  type Service,
} from "@ronda/domain";
import { CurrencyField, DecimalField, Section, useLanguage } from "@ronda/ui";
import { Fragment } from "react";
import { useTexts } from "./texts";

const RATES = {
  display: "grid",
  gridTemplateColumns: "minmax(0, 3fr) minmax(0, 2fr)",
  gap: 2,
};

const DAYS = {
  display: "grid",
  gridTemplateColumns: "minmax(0, 2fr) repeat(3, minmax(0, 1fr))",
  alignItems: "baseline",
  gap: 1,
  mt: 2.5,
  // The row and the column name each field to the eye.
  "& label": { position: "absolute", width: "1px", clipPath: "inset(50%)" },
};

export function ServicePrices({ service }: { service: Service }) {
  const t = useTexts();
  const language = useLanguage();
  const path = `table.${service}`;
  const sizes = TARGET_SIZES.map((size) => ({
    size,
    label: TARGET_SIZE_LABELS[size][language],
  }));

  return (
    <Section title={PROGRAM_TYPE_LABELS[service][language]}>
      <Box sx={RATES}>
        <CurrencyField name={`${path}.day_rate`} label={t("dayRate")} />
        <DecimalField name={`${path}.minimum_days`} label={t("minimum")} />
      </Box>
      <Box role="group" aria-label={t("days")} sx={DAYS}>
        {[t("days"), ...sizes.map(({ label }) => label)].map((heading) => (
          <Typography key={heading} variant="caption" color="textSecondary">
            {heading}
          </Typography>
        ))}
        {targetKindsOf(service).map((kind) => {
          const name = TARGET_KIND_LABELS[kind][language];
          return (
            <Fragment key={kind}>
              <Typography variant="body2">{name}</Typography>
              {sizes.map(({ size, label }) => (
                <DecimalField
                  key={size}
                  name={`${path}.days.${kind}.${size}`}
                  label={`${name}, ${label}`}
                />
              ))}
            </Fragment>
          );
        })}
      </Box>
    </Section>
  );
}
