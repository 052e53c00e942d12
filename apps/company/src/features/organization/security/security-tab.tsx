import Check from "@mui/icons-material/CheckRounded";
import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import { MAX_PAGE_SIZE, writeFilters, type TeamMember } from "@ronda/contract";
import { EmptyState, QueryState, RowsSkeleton, Section } from "@ronda/ui";
import { MemberTokens, useOwnCompany } from "@ronda/views";
import { useMembers } from "../endpoints";
import { MemberName } from "../member-name";
import { RequireSwitch } from "./require-switch";
import { useTexts } from "./texts";

export function SecurityTab() {
  const t = useTexts();
  const total = useMembers({ query: { limit: 1 } }).currentData?.count ?? 0;
  const without = useMembers({
    query: { q: writeFilters({ has_two_factor: false }), limit: MAX_PAGE_SIZE },
  });
  const lacking = without.currentData?.count ?? 0;

  return (
    <Stack spacing={2} sx={{ maxWidth: 760 }}>
      <Section title={t("twoFactor")} description={t("twoFactorHint")}>
        <QueryState
          inline
          query={useOwnCompany()}
          skeleton={<RowsSkeleton rows={1} />}
        >
          {(company) => <RequireSwitch company={company} lacking={lacking} />}
        </QueryState>
      </Section>
      <Section
        flush
        title={t("without")}
        description={lacking > 0 && t("lacking", { count: lacking, total })}
      >
        <QueryState query={without} skeleton={<RowsSkeleton rows={3} />}>
          {({ member }) => <People members={member} />}
        </QueryState>
      </Section>
      <MemberTokens />
    </Stack>
  );
}

function People({ members }: { members: TeamMember[] }) {
  const t = useTexts();
  if (members.length === 0) {
    return <EmptyState icon={<Check />} tone="success" title={t("everyone")} />;
  }
  return (
    <Box
      component="ul"
      sx={{ display: "grid", gap: 1.5, m: 0, p: 2, listStyle: "none" }}
    >
      {members.map((member) => (
        <li key={member._id}>
          <MemberName member={member} />
        </li>
      ))}
    </Box>
  );
}
