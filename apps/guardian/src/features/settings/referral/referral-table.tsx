import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import {
  DataTable,
  DateTime,
  RowTitle,
  Tag,
  useFormatNumber,
  useListState,
  UserAvatar,
} from "@ronda/ui";
import { useReferrals } from "./endpoints";
import { useTexts } from "./texts";

export function ReferralTable() {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const list = useListState({
    filters: [],
    sorts: [{ field: "created_at", label: t("date") }],
    defaultSort: "-created_at",
  });
  const { page, limit, sort } = list;
  const query = useReferrals({ query: { page, limit, sort } });
  const total = query.data?.total_points ?? 0;

  return (
    <>
      <Box
        sx={{
          display: "flex",
          justifyContent: "space-between",
          alignItems: "baseline",
          gap: 2,
          mt: 1,
        }}
      >
        <Typography variant="h2">{t("joined")}</Typography>
        {total > 0 && (
          <Typography variant="body2" color="textSecondary">
            {t("total", { points: formatNumber(total) })}
          </Typography>
        )}
      </Box>
      <DataTable
        label={t("joined")}
        list={list}
        query={query}
        rows={({ referral }) =>
          referral.map((row, index) => ({ ...row, _id: String(index) }))
        }
        columns={[
          {
            id: "username",
            header: t("guardian"),
            cell: ({ username }) => (
              <RowTitle
                title={username}
                picture={<UserAvatar name={username} size={28} />}
              />
            ),
          },
          {
            id: "created_at",
            header: t("date"),
            cell: (row) => <DateTime value={row.created_at} format="date" />,
          },
          {
            id: "points",
            header: t("points"),
            align: "right",
            cell: ({ points }) =>
              points === null ? (
                <Tag>{t("waiting")}</Tag>
              ) : (
                formatNumber(points)
              ),
          },
        ]}
        empty={{ title: t("empty"), description: t("emptyHint") }}
      />
    </>
  );
}
