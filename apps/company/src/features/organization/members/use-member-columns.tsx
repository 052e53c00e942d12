import type { TeamMember } from "@ronda/contract";
import { DateTime, NoValue, PlainText, Tag, type Column } from "@ronda/ui";
import { MemberName } from "../member-name";
import { MemberActions } from "./member-actions";
import { useTexts } from "./texts";

export function useMemberColumns(rows: TeamMember[]): Column<TeamMember>[] {
  const t = useTexts();
  const actions: Column<TeamMember> = {
    id: "actions",
    header: t("actions"),
    align: "right",
    onCard: "last",
    cell: (row) => <MemberActions member={row} />,
  };

  return [
    {
      id: "full_name",
      header: t("name"),
      cell: (row) => <MemberName member={row} />,
    },
    {
      id: "role",
      header: t("role"),
      minWidth: 140,
      cell: (row) => <PlainText>{row.role.name}</PlainText>,
    },
    {
      id: "two_factor",
      header: t("twoFactor"),
      cell: ({ has_two_factor }) => (
        <Tag dot tone={has_two_factor ? "success" : "neutral"}>
          {t(has_two_factor ? "on" : "off")}
        </Tag>
      ),
    },
    {
      id: "last_signed_in_at",
      header: t("lastSignIn"),
      showFrom: "lg",
      cell: ({ last_signed_in_at: at }) =>
        at ? <DateTime value={at} format="relative" /> : <NoValue />,
    },
    {
      id: "created_at",
      header: t("joined"),
      showFrom: "lg",
      onCard: "hidden",
      cell: (row) => <DateTime value={row.created_at} format="date" />,
    },
    ...(rows.some((row) => row.allowed_actions.length > 0) ? [actions] : []),
  ];
}
