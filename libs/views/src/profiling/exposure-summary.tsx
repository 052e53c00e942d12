import Box from "@mui/material/Box";
import Table from "@mui/material/Table";
import TableBody from "@mui/material/TableBody";
import TableCell from "@mui/material/TableCell";
import TableHead from "@mui/material/TableHead";
import TableRow from "@mui/material/TableRow";
import type { ProfilingSummary } from "@ronda/contract";
import {
  PROFILING_KIND_LABELS,
  PROFILING_KINDS,
  RISKS,
  type ProfilingKind,
  type Risk,
} from "@ronda/domain";
import {
  Section,
  SeverityTag,
  useFormatNumber,
  useIsPhone,
  useLanguage,
} from "@ronda/ui";
import { countEntries } from "./count-entries";
import { useTexts } from "./texts";

type Count = (kind?: ProfilingKind, risk?: Risk) => number;

const HIGHEST_FIRST = RISKS.toReversed();

/** The accepted entries, by kind and risk. */
export function ExposureSummary({ summary }: { summary: ProfilingSummary }) {
  const t = useTexts();
  const Counts = useIsPhone() ? CountList : CountTable;
  const count: Count = (kind, risk) =>
    countEntries(summary, { status: "accepted", kind, risk });
  if (!count()) return null;

  return (
    <Section
      flush
      title={t("summary")}
      description={t("summaryHint", { count: count() })}
    >
      <Counts count={count} />
    </Section>
  );
}

function CountTable({ count }: { count: Count }) {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();

  return (
    <Table size="small" aria-label={t("summary")}>
      <TableHead>
        <TableRow>
          <TableCell>{t("kind")}</TableCell>
          {HIGHEST_FIRST.map((risk) => (
            <TableCell key={risk} align="right">
              <SeverityTag severity={risk} />
            </TableCell>
          ))}
          <TableCell align="right">{t("total")}</TableCell>
        </TableRow>
      </TableHead>
      <TableBody sx={{ "& tr:last-child > *": { border: 0 } }}>
        {[...PROFILING_KINDS, undefined].map((kind) => (
          <TableRow key={kind ?? "all"}>
            <TableCell component="th" scope="row" sx={{ fontWeight: 550 }}>
              {kind ? PROFILING_KIND_LABELS[kind][language] : t("total")}
            </TableCell>
            {[...HIGHEST_FIRST, undefined].map((risk) => (
              <TableCell
                key={risk ?? "all"}
                align="right"
                sx={{
                  fontWeight: kind && risk ? undefined : 600,
                  color: count(kind, risk) ? undefined : "text.secondary",
                }}
              >
                {count(kind, risk) ? formatNumber(count(kind, risk)) : "–"}
              </TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

function CountList({ count }: { count: Count }) {
  const language = useLanguage();
  const formatNumber = useFormatNumber();

  return (
    <Box component="dl" sx={{ m: 0, p: 2, typography: "body2" }}>
      {PROFILING_KINDS.filter((kind) => count(kind)).map((kind) => (
        <Box key={kind} sx={{ "& + &": { mt: 1.5 } }}>
          <Box component="dt" sx={{ fontWeight: 550, mb: 0.5 }}>
            {PROFILING_KIND_LABELS[kind][language]}
          </Box>
          <Box
            component="dd"
            sx={{ m: 0, display: "flex", flexWrap: "wrap", gap: "4px 12px" }}
          >
            {HIGHEST_FIRST.filter((risk) => count(kind, risk)).map((risk) => (
              <span key={risk}>
                <SeverityTag severity={risk} />{" "}
                {formatNumber(count(kind, risk))}
              </span>
            ))}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
