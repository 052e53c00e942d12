import Check from "@mui/icons-material/CheckRounded";
import Box from "@mui/material/Box";
import type { companyToday, Figure, ResponseOf } from "@ronda/contract";
import {
  SideBySide,
  Stat,
  Stats,
  useFormatNumber,
  type Query,
} from "@ronda/ui";
import { FindingsSection } from "@ronda/views";
import { findingsPath, vulnerabilitiesPath } from "./paths";
import { useTexts } from "./texts";

interface WaitingProps {
  query: Query<unknown>;
  today: ResponseOf<typeof companyToday>;
}

type Name = "decisions" | "overdue" | "lateScans" | "open";

export function Waiting({ query, today }: WaitingProps) {
  const { findings, vulnerabilities } = today;
  const t = useTexts();
  const formatNumber = useFormatNumber();

  function stat(name: Name, figure: Figure, pathOf = findingsPath) {
    const isLate = figure.count > 0 && ["overdue", "lateScans"].includes(name);
    return (
      <Stat
        label={t(name)}
        hint={t(`${name}Hint`)}
        to={pathOf(figure)}
        query={query}
        value={() => (
          <Box
            component="span"
            sx={{ color: isLate ? "error.ink" : undefined }}
          >
            {formatNumber(figure.count)}
          </Box>
        )}
      />
    );
  }

  const firstOf = (
    name: "decisions" | "overdue",
    figure: Figure,
    sort: string,
  ) => (
    <FindingsSection
      title={t(name)}
      description={t(`${name}Order`)}
      filters={figure.filters}
      sort={sort}
      shown={["title", "cvss_score", name === "overdue" ? "due_at" : "status"]}
      to={findingsPath(figure)}
      empty={{ title: t(`${name}None`), icon: <Check />, tone: "success" }}
    />
  );

  return (
    <>
      <Stats>
        {findings && stat("decisions", findings.decisions)}
        {findings && stat("overdue", findings.overdue)}
        {vulnerabilities &&
          stat("lateScans", vulnerabilities.overdue, vulnerabilitiesPath)}
        {findings && stat("open", findings.open)}
      </Stats>
      {findings && findings.decisions.count + findings.overdue.count > 0 && (
        <SideBySide from="lg">
          {firstOf("decisions", findings.decisions, "-cvss_score")}
          {firstOf("overdue", findings.overdue, "due_at")}
        </SideBySide>
      )}
    </>
  );
}
