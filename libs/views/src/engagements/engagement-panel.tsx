import type { Program } from "@ronda/contract";
import { QueryState, WithAside } from "@ronda/ui";
import { ScheduleCard } from "../programs/detail/schedule-card";
import { CreditCard } from "./credit/credit-card";
import { ProgressCard } from "./progress/progress-card";
import { QuoteSection } from "./quote/quote-section";
import { OwnFee } from "./team/own-fee";
import { TeamSection } from "./team/team-section";
import { useEngagement } from "./use-engagement";

/** An assessment's price, team and progress, as far as the reader may see them. */
export function EngagementPanel({ program }: { program: Program }) {
  const aside = (
    <>
      <ScheduleCard program={program} />
      <ProgressCard program={program} />
    </>
  );

  return (
    <WithAside aside={aside}>
      <QueryState query={useEngagement(program)}>
        {({ engagement }) => (
          <>
            <QuoteSection engagement={engagement} />
            {engagement.credit && (
              <CreditCard
                companyId={program.company_id}
                drawn={engagement.credit.drawn}
              />
            )}
            {program.membership === "accepted" && (
              <OwnFee engagement={engagement} />
            )}
            <TeamSection program={program} engagement={engagement} />
          </>
        )}
      </QueryState>
    </WithAside>
  );
}
