import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import { useTheme } from "@mui/material/styles";
import useMediaQuery from "@mui/material/useMediaQuery";
import { FilterBar, LinkTabs, Page, PagedList } from "@ronda/ui";
import { FindingPane, useFindingList } from "@ronda/views";
import { useEffect } from "react";
import { Navigate } from "react-router-dom";
import { QueueRows } from "./queue-rows";
import { QueueSteps } from "./queue-steps";
import { useTexts } from "./texts";
import { useSelection } from "./use-selection";
import { VIEW_LINKS, VIEW_LISTS, VIEWS, type View } from "./views";

const STAYS_IN_VIEW = {
  position: "sticky",
  top: 72,
  maxHeight: "calc(100dvh - 88px)",
  overflowY: "auto",
};

/** The list beside the selected finding, or one at a time on a narrow screen. */
export function Queue({ view }: { view: View }) {
  const t = useTexts();
  const isWide = useMediaQuery(useTheme().breakpoints.up("lg"), {
    noSsr: true,
  });
  const { list, query } = useFindingList(VIEW_LISTS[view]);
  const rows = query.currentData?.bugbountyprogramreport ?? [];
  const selection = useSelection(rows);
  const { id } = selection;
  const showsList = isWide || !id;
  const isSplit =
    isWide && (id !== undefined || query.currentData?.count !== 0);

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [id]);

  return (
    <Page title={t("title")}>
      {/* Written to the address, so that a new arrival never replaces what is being read. */}
      {isWide && !id && rows[0] && (
        <Navigate replace to={selection.linkTo(rows[0])} />
      )}
      {showsList && (
        <Stack spacing={2} sx={{ mt: -1.5 }}>
          <LinkTabs
            label={t("views")}
            value={view}
            tabs={VIEWS.map((value) => ({
              value,
              label: t(value),
              to: VIEW_LINKS[value],
            }))}
          />
          <FilterBar list={list} searchLabel={t("search")} />
        </Stack>
      )}
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: isSplit
            ? "340px minmax(0, 1fr)"
            : "minmax(0, 1fr)",
          alignItems: "start",
          gap: 3,
        }}
      >
        {showsList && (
          <Box sx={isSplit ? STAYS_IN_VIEW : undefined}>
            <PagedList
              list={list}
              query={query}
              empty={{ title: t(`empty.${view}`), description: t("emptyHint") }}
            >
              {(data) => (
                <QueueRows
                  rows={data.bugbountyprogramreport}
                  selection={selection}
                />
              )}
            </PagedList>
          </Box>
        )}
        {id && (
          <Stack component="section" aria-label={t("selected")} spacing={1.5}>
            <QueueSteps
              list={list}
              count={query.currentData?.count}
              selection={selection}
              showsList={showsList}
            />
            <FindingPane id={id} />
          </Stack>
        )}
      </Box>
    </Page>
  );
}
