import Box from "@mui/material/Box";
import type { Incident } from "@ronda/contract";
import { QueryState, Section, WithAside } from "@ronda/ui";
import { useBreach } from "./endpoints";
import { FactsSection } from "./facts/facts-section";
import { MarkSection } from "./mark-section";
import { NoticeRow } from "./notices/notice-row";
import { useTexts } from "./texts";

export function BreachTab({ incident }: { incident: Incident }) {
  const { _id: id, reference } = incident;
  const t = useTexts();

  return (
    <QueryState query={useBreach({ params: { id } })}>
      {({ breach }) => {
        const mark = <MarkSection incident={incident} breach={breach} />;
        if (breach.notices.length === 0) return mark;
        return (
          <WithAside aside={<FactsSection incidentId={id} breach={breach} />}>
            {mark}
            <Section flush title={t("notices")} description={t("noticesHint")}>
              <Box component="ul" sx={{ m: 0, p: 0 }}>
                {breach.notices.map((notice) => (
                  <NoticeRow
                    key={notice._id}
                    notice={notice}
                    reference={reference}
                  />
                ))}
              </Box>
            </Section>
          </WithAside>
        );
      }}
    </QueryState>
  );
}
