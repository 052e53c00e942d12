import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Skeleton from "@mui/material/Skeleton";
import Typography from "@mui/material/Typography";
import type { ProgramBudget } from "@ronda/contract";
import { BILLING_PATH, formatRupiah, STATEMENT_PATH } from "@ronda/domain";
import {
  formatDayRange,
  listPath,
  Money,
  PlainText,
  QueryState,
  RowsSkeleton,
  Section,
  type DayRange,
} from "@ronda/ui";
import { useFunds, useOwnCompanyId, useStatement, ViewAll } from "@ronda/views";
import { Link as RouterLink } from "react-router-dom";
import { FigureLink, FigureRow } from "./figure-link";
import { Meter } from "./meter";
import { useTexts } from "./texts";

const PROGRAMS = 4;

/** Reads the very answers that the billing pages show, so the amounts are theirs. */
export function Spend({ range }: { range: DayRange }) {
  const t = useTexts();
  const params = { id: useOwnCompanyId() };
  const statementQuery = useStatement({
    params,
    query: { ...range, limit: 1 },
  });
  const to = listPath(STATEMENT_PATH, { period: [formatDayRange(range)] });

  return (
    <Section
      title={t("spend")}
      description={t("spendHint")}
      actions={<ViewAll to={BILLING_PATH} title={t("spend")} />}
    >
      <FigureRow>
        <QueryState
          inline
          query={statementQuery}
          skeleton={<Skeleton width={160} height={46} />}
        >
          {({ statement }) =>
            (["rewards", "bonuses", "fees"] as const)
              .filter((name) => name === "rewards" || statement[name])
              .map((name) => (
                <FigureLink key={name} label={t(name)} to={to}>
                  {/* A statement counts what leaves as negative. */}
                  <Money amount={0 - statement[name]} />
                </FigureLink>
              ))
          }
        </QueryState>
      </FigureRow>
      <QueryState
        inline
        query={useFunds({ params })}
        skeleton={<RowsSkeleton rows={2} />}
      >
        {({ funds: { programs } }) =>
          programs.some(hasMoney) ? (
            programs
              .filter(hasMoney)
              .toSorted((a, b) => b.owed - a.owed || usedOf(b) - usedOf(a))
              .slice(0, PROGRAMS)
              .map((program) => <Budget key={program._id} {...program} />)
          ) : (
            <Typography color="textSecondary">{t("noBudgets")}</Typography>
          )
        }
      </QueryState>
    </Section>
  );
}

const hasMoney = ({ paid, allocated, owed }: ProgramBudget) =>
  paid + allocated + owed > 0;

/** A closed program has nothing left to run out of, so it sorts last. */
const usedOf = (budget: ProgramBudget) =>
  budget.status === "close" ? -1 : shareOf(budget);

const shareOf = ({ paid, allocated }: ProgramBudget) =>
  paid / (paid + allocated || 1);

function Budget(budget: ProgramBudget) {
  const t = useTexts();
  const { name, paid, allocated, owed, funding, status } = budget;
  const isShort = funding !== "funded" && status === "open";

  return (
    <Link
      component={RouterLink}
      to={BILLING_PATH}
      color="inherit"
      underline="none"
      sx={{
        display: "grid",
        gap: 0.5,
        mx: -1,
        p: 1,
        borderRadius: 0.75,
        "&:hover": { bgcolor: "action.hover" },
      }}
    >
      <Box sx={{ fontWeight: 550 }}>
        <PlainText lines={1}>{name}</PlainText>
      </Box>
      <Meter
        share={shareOf(budget)}
        tone={owed ? "error" : isShort ? "warning" : "primary"}
      />
      <Box
        sx={{
          display: "flex",
          justifyContent: "space-between",
          gap: 2,
          typography: "caption",
          color: "text.secondary",
        }}
      >
        <span>{t("paid", { amount: formatRupiah(paid) })}</span>
        <Box component="span" sx={{ color: owed ? "error.ink" : undefined }}>
          {t(owed ? "owed" : "left", {
            amount: formatRupiah(owed || allocated),
          })}
        </Box>
      </Box>
    </Link>
  );
}
