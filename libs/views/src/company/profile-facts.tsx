import type { Company } from "@ronda/contract";
import { INDUSTRY_LABELS } from "@ronda/domain";
import { NoValue, PlainText, Section, useLanguage } from "@ronda/ui";
import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { Fragment } from "react";
import { countriesIn } from "./countries";
import { useTexts } from "./texts";

/** The profile for someone who may not change it. */
export function ProfileFacts({ company }: { company: Company }) {
  const t = useTexts();
  const language = useLanguage();
  const { industry, location } = company;

  return (
    <>
      <Group
        title={t("profile")}
        facts={[
          [t("name"), company.name],
          [t("industry"), industry && INDUSTRY_LABELS[industry][language]],
          [t("website"), company.website],
          [t("about"), company.about],
        ]}
      />
      <Group
        title={t("location")}
        facts={[
          [t("address"), location.address],
          [t("city"), location.city],
          [t("province"), location.province],
          [t("postalCode"), location.postal_code],
          [t("country"), countriesIn(language).nameOf(location.country)],
        ]}
      />
      <Group
        title={t("contact")}
        facts={[
          [t("contactName"), company.pic_name],
          [t("contactEmail"), company.pic_email],
          [t("contactPhone"), company.pic_phone],
        ]}
      />
    </>
  );
}

function Group(props: { title: string; facts: [string, string | null][] }) {
  return (
    <Section title={props.title}>
      <Box
        component="dl"
        sx={{
          display: "grid",
          gridTemplateColumns: "min(180px, 35%) minmax(0, 1fr)",
          alignItems: "baseline",
          gap: "10px 16px",
          m: 0,
        }}
      >
        {props.facts.map(([label, value]) => (
          <Fragment key={label}>
            <Typography component="dt" variant="body2" color="textSecondary">
              {label}
            </Typography>
            <Typography component="dd">
              {value ? <PlainText>{value}</PlainText> : <NoValue />}
            </Typography>
          </Fragment>
        ))}
      </Box>
    </Section>
  );
}
