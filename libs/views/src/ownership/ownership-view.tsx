import { QueryState } from "@ronda/ui";
import { DomainsSection } from "./domains-section";
import { useOwnership } from "./endpoints";
import { RangesSection } from "./ranges-section";

/** What a company may scan. Staff name the company; its own members do not. */
export function OwnershipView({ company }: { company?: string }) {
  const query = useOwnership({ query: { company } });

  return (
    <QueryState query={query}>
      {({ domains, ranges, allowed_actions: allowed }) => (
        <>
          <DomainsSection
            domains={domains}
            mayAdd={allowed.includes("add_domain")}
          />
          <RangesSection
            ranges={ranges}
            approveFor={allowed.includes("approve_range") ? company : undefined}
          />
        </>
      )}
    </QueryState>
  );
}
