import Check from "@mui/icons-material/CheckRounded";
import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import type { TeamMember } from "@ronda/contract";
import { EmptyState, QueryState, RowsSkeleton, Section } from "@ronda/ui";
import { useOwnCompany } from "@ronda/views";
import { MemberName } from "../member-name";
import { RequireSwitch } from "./require-switch";
import { useTexts } from "./texts";
import { useWholeTeam } from "./use-whole-team";

export function SecurityTab() {
  const t = useTexts();
  const team = useWholeTeam();
  const total = team.currentData?.length ?? 0;
  const lacking =
    team.currentData?.filter((member) => !member.has_two_factor) ?? [];

  return (
    <Stack spacing={2} sx={{ maxWidth: 760 }}>
      <Section title={t("twoFactor")} description={t("twoFactorHint")}>
        <QueryState
          inline
          query={useOwnCompany()}
          skeleton={<RowsSkeleton rows={1} />}
        >
          {(company) => (
            <RequireSwitch company={company} lacking={lacking.length} />
          )}
        </QueryState>
      </Section>
      <Section
        flush
        title={t("without")}
        description={
          lacking.length > 0 && t("lacking", { count: lacking.length, total })
        }
      >
        <QueryState query={team} skeleton={<RowsSkeleton rows={3} />}>
          {() => <People members={lacking} />}
        </QueryState>
      </Section>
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
