import Check from "@mui/icons-material/CheckRounded";
import { DataTable, useListState } from "@ronda/ui";
import { KYC_QUEUE, useGuardianRows } from "../../accounts/endpoints";
import { useTexts } from "./texts";
import { useGuardianColumns } from "./use-guardian-columns";

export function KycQueue() {
  const t = useTexts();
  const { name, standing, points, submitted } = useGuardianColumns();
  const list = useListState({
    filters: [],
    sorts: [
      { field: KYC_QUEUE.sort, label: t("submitted"), ascendingFirst: true },
    ],
    defaultSort: KYC_QUEUE.sort,
  });
  const { page, limit, sort, search } = list;

  return (
    <DataTable
      label={t("queue")}
      searchLabel={t("search")}
      list={list}
      query={useGuardianRows({
        query: { page, limit, sort, search, q: KYC_QUEUE.q },
      })}
      rows={(data) => data.userguardian}
      columns={[name, standing, points, submitted]}
      empty={{
        title: t("queueEmpty"),
        description: t("queueEmptyHint"),
        icon: <Check />,
        tone: "success",
      }}
    />
  );
}
