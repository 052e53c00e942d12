import Box from "@mui/material/Box";
import Skeleton from "@mui/material/Skeleton";
import Typography from "@mui/material/Typography";
import type { ProgramBrief } from "@ronda/contract";
import {
  PROGRAM_NEWS_DAYS,
  programPath,
  type GuardianPrograms,
} from "@ronda/domain";
import { CompanyLogo, QueryState, RowTitle, Section, Tag } from "@ronda/ui";
import { ViewAll } from "@ronda/views";
import type { ReactNode } from "react";
import { useWork } from "./endpoints";
import { PROGRAM_LINKS } from "./links";
import { useTexts } from "./texts";

interface ProgramSectionProps {
  name: GuardianPrograms;
  remarks?: (program: ProgramBrief) => ReactNode;
}

/** The first few programs of a list. */
export function ProgramSection({ name, remarks }: ProgramSectionProps) {
  const t = useTexts();
  const query = useWork();
  const count = query.data?.programs[name].count;

  return (
    <Section
      title={t(name)}
      actions={
        !!count && (
          <ViewAll to={PROGRAM_LINKS[name]} title={t(name)} count={count} />
        )
      }
    >
      <QueryState
        inline
        query={query}
        skeleton={<Skeleton variant="rounded" height={48} />}
      >
        {({ programs }) =>
          count ? (
            programs[name].first.map((program) => (
              <ProgramLine key={program._id} program={program}>
                {remarks?.(program)}
              </ProgramLine>
            ))
          ) : (
            <Typography variant="body2" color="textSecondary">
              {t(`${name}.none`, { days: PROGRAM_NEWS_DAYS })}
            </Typography>
          )
        }
      </QueryState>
    </Section>
  );
}

function ProgramLine(props: { program: ProgramBrief; children: ReactNode }) {
  const { program, children } = props;
  const t = useTexts();

  return (
    <Box
      sx={{
        position: "relative",
        mx: -1,
        p: 1,
        borderRadius: 1,
        "&:hover": { bgcolor: "action.hover" },
      }}
    >
      <RowTitle
        title={program.name}
        caption={program.company_name}
        to={programPath("guardian", program)}
        picture={<CompanyLogo name={program.company_name} src={program.logo} />}
      />
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "center",
          gap: 0.75,
          mt: 0.5,
          ml: 5.5,
          "&:empty": { display: "none" },
        }}
      >
        {children}
        {program.unmet_requirements.map((requirement) => (
          <Tag key={requirement} tone="warning">
            {t(requirement)}
          </Tag>
        ))}
      </Box>
    </Box>
  );
}
