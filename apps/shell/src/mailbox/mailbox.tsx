import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import { defineQuery } from "@ronda/api-client";
import { demoMailbox } from "@ronda/contract";
import { FilterBar, Page, PagedList, useListState } from "@ronda/ui";
import { Message } from "./message";
import { useTexts } from "./texts";

const REFRESH_MS = 3000;

const useMailbox = defineQuery(demoMailbox);

export function Mailbox() {
  const t = useTexts();
  const list = useListState({
    filters: [],
    sorts: [],
    defaultSort: "-created_at",
  });
  const { page, limit, search } = list;
  const query = useMailbox(
    { query: { page, limit, search } },
    { pollingInterval: REFRESH_MS },
  );

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <Stack spacing={2} useFlexGap>
        <FilterBar list={list} searchLabel={t("search")} sortMenu={false} />
        <PagedList
          list={list}
          query={query}
          empty={{ title: t("empty"), description: t("emptyHint") }}
        >
          {({ mail }) => (
            <Card>
              {mail.map((one, index) => (
                <Message key={one._id} mail={one} isNewest={index === 0} />
              ))}
            </Card>
          )}
        </PagedList>
      </Stack>
    </Page>
  );
}
