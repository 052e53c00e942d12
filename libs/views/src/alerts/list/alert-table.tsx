import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { MAX_LISTED_ALERTS, type Alert } from "@ronda/contract";
import { useLiveAlerts } from "@ronda/notifications";
import {
  FilterBar,
  PagedList,
  ResponsiveTable,
  TickBar,
  useFormatNumber,
  useIsPhone,
  type EmptyStateProps,
} from "@ronda/ui";
import { useState } from "react";
import { AlertButtons } from "../actions/alert-buttons";
import { AlertDialog } from "../detail/alert-dialog";
import { useAlerts } from "../endpoints";
import { useTexts } from "../texts";
import { useAlertList, type AlertScope } from "./use-alert-list";
import { useColumns } from "./use-columns";
import { useSteadyPage } from "./use-steady-page";

interface AlertTableProps {
  /** Without one, it holds all that the reader may see. */
  scope?: AlertScope;
  empty?: EmptyStateProps;
}

/** Live. Its state is in the address. */
export function AlertTable({ scope = {}, empty }: AlertTableProps) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const { list, asked } = useAlertList(scope);
  const query = useAlerts({ query: asked });
  const steady = useSteadyPage(JSON.stringify(asked), query.currentData);
  const { page, ticks } = steady;
  const [opened, setOpened] = useState<Alert>();
  const mayAct = !!page?.alert.some((row) => row.allowed_actions.length > 0);
  const columns = useColumns({
    scope,
    ticks: mayAct ? ticks : undefined,
    onOpen: setOpened,
  });
  useLiveAlerts();

  // The reader's own change shows at once, wherever they point.
  async function showOutcome() {
    ticks.set([]);
    steady.catchUp((await query.refetch()).data);
  }

  return (
    <Stack spacing={2} useFlexGap>
      <FilterBar
        list={list}
        searchLabel={t("search")}
        sortMenu={useIsPhone()}
      />
      <PagedList
        list={list}
        query={{ ...query, data: page, currentData: query.currentData && page }}
        empty={empty ?? { title: t("none") }}
      >
        {({ alert: rows }) => (
          <Card>
            {mayAct && (
              <TickBar listed={rows} ticks={ticks}>
                <Button
                  size="small"
                  onClick={() => steady.catchUp()}
                  // It keeps its room, so that its coming moves no row.
                  sx={{ visibility: steady.isBehind ? "visible" : "hidden" }}
                >
                  {t("showLatest")}
                </Button>
                <AlertButtons
                  size="small"
                  alerts={ticks.rows}
                  onDone={showOutcome}
                />
              </TickBar>
            )}
            <div
              onPointerEnter={() => steady.setPointedAt(mayAct)}
              onPointerLeave={() => steady.setPointedAt(false)}
            >
              <ResponsiveTable
                label={t("alerts")}
                list={list}
                columns={columns}
                rows={rows}
                rowKey={(row) => row._id}
              />
            </div>
          </Card>
        )}
      </PagedList>
      {page?.is_capped && (
        <Typography variant="body2" color="textSecondary">
          {t("capped", { amount: formatNumber(MAX_LISTED_ALERTS) })}
        </Typography>
      )}
      {opened && (
        <AlertDialog alert={opened} onClose={() => setOpened(undefined)} />
      )}
    </Stack>
  );
}
