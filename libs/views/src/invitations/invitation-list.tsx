import Mail from "@mui/icons-material/MailOutlineRounded";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import type { Invitation } from "@ronda/contract";
import {
  DateTime,
  PagedList,
  PlainText,
  ResponsiveTable,
  RowsSkeleton,
  RowTitle,
  Tag,
  useDialogPaging,
  type Column,
} from "@ronda/ui";
import { useId } from "react";
import { useInvitations } from "./endpoints";
import { InvitationActions } from "./invitation-actions";
import { useTexts } from "./texts";

/**
 * The unanswered invitations of the reader's company, or of the staff, under a
 * heading. It leaves the address to the list of people that it stands below.
 */
export function InvitationList() {
  const t = useTexts();
  const titleId = useId();
  const paging = useDialogPaging();
  const query = useInvitations({
    query: { page: paging.page, limit: paging.limit },
  });
  const columns = useColumns(query.data?.invitation ?? []);

  return (
    <section aria-labelledby={titleId}>
      <Typography id={titleId} variant="h2" sx={{ mb: 1.5 }}>
        {t("title")}
      </Typography>
      <PagedList
        list={paging}
        query={query}
        skeleton={
          <Card>
            <RowsSkeleton rows={2} />
          </Card>
        }
        empty={{
          icon: <Mail />,
          title: t("empty"),
          description: t("emptyHint"),
        }}
      >
        {({ invitation }) => (
          <Card>
            <ResponsiveTable
              label={t("title")}
              columns={columns}
              rows={invitation}
              rowKey={(row) => row._id}
            />
          </Card>
        )}
      </PagedList>
    </section>
  );
}

function useColumns(rows: Invitation[]): Column<Invitation>[] {
  const t = useTexts();
  const actions: Column<Invitation> = {
    id: "actions",
    header: t("actions"),
    align: "right",
    onCard: "last",
    cell: (row) => <InvitationActions invitation={row} />,
  };

  return [
    {
      id: "email",
      header: t("email"),
      cell: ({ email, invited_by: name }) => (
        <RowTitle
          title={email}
          caption={name ? t("invitedBy", { name }) : undefined}
        />
      ),
    },
    {
      id: "role",
      header: t("role"),
      minWidth: 160,
      cell: (row) => <PlainText>{row.role_name}</PlainText>,
    },
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: ({ is_expired }) => (
        <Tag dot tone={is_expired ? "error" : "info"}>
          {t(is_expired ? "expired" : "waiting")}
        </Tag>
      ),
    },
    {
      id: "created_at",
      header: t("invited"),
      showFrom: "lg",
      cell: (row) => <DateTime value={row.created_at} format="relative" />,
    },
    ...(rows.some((row) => row.allowed_actions.length > 0) ? [actions] : []),
  ];
}
