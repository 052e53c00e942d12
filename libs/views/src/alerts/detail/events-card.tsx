import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import type { Alert } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import {
  CodeView,
  formatDate,
  PagedList,
  PROSE_STYLES,
  Section,
  useLanguage,
  type Paging,
} from "@ronda/ui";
import { useState } from "react";
import { useAlertEvents } from "../endpoints";
import { useTexts } from "../texts";

const EVENT = {
  borderTop: 1,
  borderColor: "divider",
  "& > summary": {
    py: 1,
    cursor: "pointer",
    typography: "body2",
    fontWeight: 550,
  },
  "&[open]": { pb: 1.5 },
};

export function EventsCard({ alert }: { alert: Alert }) {
  const t = useTexts();
  const language = useLanguage();
  const [asked, setAsked] = useState({ page: 1, limit: 10 });
  const query = useAlertEvents({ params: { id: alert._id }, query: asked });
  const paging: Paging = {
    ...asked,
    update: ({ page = 1, limit = asked.limit }) => setAsked({ page, limit }),
  };
  const isBehind = alert.count > (query.data?.count ?? Infinity);

  function showLatest() {
    if (asked.page === 1) void query.refetch();
    else paging.update({ page: 1 });
  }

  return (
    <Section
      title={t("events")}
      description={t("eventsHint")}
      actions={
        isBehind && (
          <Button size="small" onClick={showLatest}>
            {t("showLatest")}
          </Button>
        )
      }
    >
      <PagedList list={paging} query={query} empty={{ title: t("noEvents") }}>
        {({ event: events }) =>
          events.map(({ _id, occurred_at, original }, index) => (
            <Box key={_id} component="details" open={index === 0} sx={EVENT}>
              <summary>
                <time dateTime={occurred_at}>
                  {toTheSecond(new Date(occurred_at), language)}
                </time>
              </summary>
              <Box sx={PROSE_STYLES}>
                <CodeView code={original} language={t("original")} />
              </Box>
            </Box>
          ))
        }
      </PagedList>
    </Section>
  );
}

function toTheSecond(date: Date, language: Language) {
  const time = date.toLocaleTimeString(language, {
    timeStyle: "long",
    hourCycle: "h23",
  });
  return `${formatDate(date, language)}, ${time}`;
}
