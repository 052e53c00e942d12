import Add from "@mui/icons-material/AddRounded";
import Repeat from "@mui/icons-material/EventRepeatOutlined";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import { useCan } from "@ronda/auth";
import { writeFilters } from "@ronda/contract";
import { PagedList, ResponsiveTable, useDialogPaging } from "@ronda/ui";
import { useState } from "react";
import { useSchedules } from "../endpoints";
import { OrderDialog } from "../start/order-dialog";
import { LIVE, useFollowing } from "../use-following";
import { useTexts } from "./texts";
import { useScheduleColumns } from "./use-schedule-columns";

/** A project's schedules, or the company's. Its page is not in the address, so it can stand beside another list. */
export function Schedules({ project }: { project?: string }) {
  const t = useTexts();
  const [isAdding, setAdding] = useState(false);
  const { page, limit, update } = useDialogPaging();
  const q = writeFilters({ project });
  const query = useSchedules(
    { query: { page, limit, sort: "target", q } },
    LIVE,
  );
  useFollowing(
    query,
    query.data?.schedule.flatMap((one) => one.last_scan ?? []),
  );
  const columns = useScheduleColumns(!project);

  const add = useCan()("scan:run") && (
    <Button
      variant="outlined"
      startIcon={<Add />}
      onClick={() => setAdding(true)}
      sx={{ alignSelf: "end" }}
    >
      {t("add")}
    </Button>
  );

  return (
    <Stack spacing={2} useFlexGap>
      {!!query.data?.count && add}
      <PagedList
        list={{ page, limit, update }}
        query={query}
        empty={{
          icon: <Repeat />,
          title: t("none"),
          description: t("noneHint"),
          action: add,
        }}
      >
        {({ schedule }) => (
          <Card>
            <ResponsiveTable
              label={t("schedules")}
              columns={columns}
              rows={schedule}
              rowKey={(row) => row._id}
            />
          </Card>
        )}
      </PagedList>
      {isAdding && (
        <OrderDialog
          purpose="schedule"
          project={project}
          onClose={() => setAdding(false)}
        />
      )}
    </Stack>
  );
}
