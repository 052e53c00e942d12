import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import { useCan, useUser } from "@ronda/auth";
import type { Finding } from "@ronda/contract";
import {
  ASSET_TYPE_LABELS,
  audienceOf,
  programPath,
  WEAKNESSES,
} from "@ronda/domain";
import { MONO_FONT, PlainText, Section, useLanguage } from "@ronda/ui";
import { Fragment, type ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";
import { MEDIUM } from "../widths";
import { useTexts } from "./texts";

export function DetailsCard({ finding }: { finding: Finding }) {
  const t = useTexts();
  const language = useLanguage();
  const audience = audienceOf(useUser().role);
  const can = useCan();
  const { program, asset, weakness, reporter } = finding;
  const weaknessName = weakness && WEAKNESSES[weakness._id]?.[language];

  return (
    <Section title={t("details")}>
      <Box
        component="dl"
        sx={{
          display: "grid",
          gridTemplateColumns: "auto minmax(0, 1fr)",
          alignItems: "baseline",
          gap: "10px 16px",
          m: 0,
          [MEDIUM]: { gridTemplateColumns: "repeat(2, auto minmax(0, 1fr))" },
        }}
      >
        <Detail label={t("program")} aside={program.company_name}>
          {can("program:read") ? (
            <Link
              component={RouterLink}
              to={programPath(audience, program)}
              sx={{ fontWeight: 550 }}
            >
              <PlainText>{program.name}</PlainText>
            </Link>
          ) : (
            <PlainText>{program.name}</PlainText>
          )}
        </Detail>
        {asset && (
          <Detail
            label={t("scope")}
            aside={ASSET_TYPE_LABELS[asset.asset_type][language]}
          >
            <PlainText>{asset.name}</PlainText>
          </Detail>
        )}
        {weakness && (
          <Detail label={t("weakness")} aside={weaknessName && weakness._id}>
            {weaknessName ?? weakness._id}
          </Detail>
        )}
        <Detail
          label={t("reporter")}
          aside={reporter?.username && `@${reporter.username}`}
        >
          <PlainText>{reporter?.full_name ?? t("anonymous")}</PlainText>
        </Detail>

        {finding.target_url && (
          // Never a link: it often is the exploit.
          <Detail label={t("target")}>
            <Literal>{finding.target_url}</Literal>
          </Detail>
        )}
        {finding.cvss_string && (
          <Detail label={t("vector")}>
            <Literal>{finding.cvss_string}</Literal>
          </Detail>
        )}
      </Box>
    </Section>
  );
}

function Detail(props: {
  label: string;
  aside?: string | null;
  children: ReactNode;
}) {
  return (
    <>
      <Typography component="dt" variant="body2" color="textSecondary">
        {props.label}
      </Typography>
      <Typography component="dd" variant="body2">
        {props.children}
        {props.aside && (
          <Typography component="div" variant="caption" color="textSecondary">
            <PlainText>{props.aside}</PlainText>
          </Typography>
        )}
      </Typography>
    </>
  );
}

const LONG_LITERAL = 200;

/** Wraps at its slashes. One click selects all of it, for copying. */
function Literal({ children }: { children: string }) {
  const scrolls = children.length > LONG_LITERAL;

  return (
    <Box
      component="code"
      tabIndex={scrolls ? 0 : undefined}
      sx={[
        {
          display: "block",
          fontFamily: MONO_FONT,
          fontSize: 12,
          userSelect: "all",
        },
        scrolls && { maxHeight: 148, overflowY: "auto" },
      ]}
    >
      {children.split(/(?<=\/)/).map((part, index) => (
        <Fragment key={index}>
          <PlainText>{part}</PlainText>
          <wbr />
        </Fragment>
      ))}
    </Box>
  );
}
