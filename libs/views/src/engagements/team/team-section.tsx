import Button from "@mui/material/Button";
import { useUser } from "@ronda/auth";
import type { Assignment } from "@ronda/contract";
import { isStaff } from "@ronda/domain";
import {
  EmptyState,
  Money,
  ResponsiveTable,
  RowTitle,
  Section,
  UserAvatar,
  type Column,
} from "@ronda/ui";
import { useState } from "react";
import { MembershipTag } from "../../members/membership-tag";
import type { EngagementProps } from "../use-engagement";
import { AssignDialog } from "./assign-dialog";
import { MemberActions } from "./member-actions";
import { useTexts } from "./texts";

export function TeamSection(props: EngagementProps) {
  const { program, engagement } = props;
  const t = useTexts();
  const columns = useTeamColumns(props);
  const [isAssigning, setAssigning] = useState(false);
  const assign = (
    <Button size="small" variant="outlined" onClick={() => setAssigning(true)}>
      {t("add")}
    </Button>
  );

  return (
    <Section
      flush
      title={t("team")}
      actions={program.allowed_actions.includes("assign") && assign}
    >
      {engagement.team.length > 0 ? (
        <ResponsiveTable
          label={t("team")}
          columns={columns}
          rows={engagement.team}
          rowKey={({ _id }) => _id}
        />
      ) : (
        <EmptyState
          title={t("empty")}
          description={program.status === "close" ? undefined : t("emptyHint")}
        />
      )}
      {isAssigning && (
        <AssignDialog {...props} onClose={() => setAssigning(false)} />
      )}
    </Section>
  );
}

function useTeamColumns(props: EngagementProps): Column<Assignment>[] {
  const t = useTexts();
  const seesFees = isStaff(useUser().role);
  const assigns = props.program.allowed_actions.includes("assign");

  const fee: Column<Assignment> = {
    id: "fee",
    header: t("fee"),
    align: "right",
    cell: (member) => <Money amount={member.fee ?? 0} />,
  };
  const actions: Column<Assignment> = {
    id: "actions",
    header: t("actions"),
    align: "right",
    onCard: "last",
    cell: (member) => <MemberActions {...props} member={member} />,
  };

  return [
    {
      id: "name",
      header: t("guardian"),
      cell: ({ full_name, username, photo, status }) => (
        <RowTitle
          title={full_name}
          caption={
            username && status === "accepted" ? `@${username}` : undefined
          }
          picture={<UserAvatar name={full_name} src={photo} />}
        />
      ),
    },
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: ({ status }) => <MembershipTag status={status} />,
    },
    ...(seesFees ? [fee] : []),
    ...(assigns ? [actions] : []),
  ];
}
