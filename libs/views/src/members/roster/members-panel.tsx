import Group from "@mui/icons-material/GroupOutlined";
import PersonAdd from "@mui/icons-material/PersonAddAltOutlined";
import Button from "@mui/material/Button";
import { writeFilters, type Program } from "@ronda/contract";
import { MEMBER_STATUSES } from "@ronda/domain";
import { DataTable, useListState } from "@ronda/ui";
import { useState } from "react";
import { useMembers } from "../endpoints";
import { InviteDialog } from "../invite/invite-dialog";
import { useTexts as useStatusTexts } from "../texts";
import { useTexts } from "./texts";
import { useMemberColumns } from "./use-member-columns";

/** The guardians of a private program, for its company and admins. */
export function MembersPanel({ program }: { program: Program }) {
  const t = useTexts();
  const [isInviting, setInviting] = useState(false);
  const list = useMemberList();
  const { page, limit, sort, search, values } = list;
  const q = writeFilters({ membership: values.membership });
  const query = useMembers({
    params: { id: program._id },
    query: { page, limit, sort, search, q },
  });
  const columns = useMemberColumns(program);

  return (
    <>
      <DataTable
        list={list}
        query={query}
        label={t("members")}
        searchLabel={t("search")}
        columns={columns}
        rows={(data) => data.member}
        actions={
          program.allowed_actions.includes("manage_members") && (
            <Button
              size="small"
              variant="contained"
              startIcon={<PersonAdd />}
              onClick={() => setInviting(true)}
            >
              {t("invite")}
            </Button>
          )
        }
        empty={{
          icon: <Group />,
          title: t("empty"),
          description: t("emptyHint"),
        }}
      />
      {isInviting && (
        <InviteDialog
          programId={program._id}
          onClose={() => setInviting(false)}
        />
      )}
    </>
  );
}

function useMemberList() {
  const t = useTexts();
  const statusText = useStatusTexts();

  return useListState({
    filters: [
      {
        field: "membership",
        type: "selectmultiple",
        label: t("status"),
        options: MEMBER_STATUSES.map((value) => ({
          value,
          label: statusText(value),
        })),
      },
    ],
    sorts: [
      { field: "invited_at", label: t("invitedAt") },
      { field: "username", label: t("guardian"), ascendingFirst: true },
      { field: "points", label: t("points") },
    ],
    defaultSort: "-invited_at",
  });
}
