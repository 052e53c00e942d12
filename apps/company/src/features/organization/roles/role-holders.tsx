import Link from "@mui/material/Link";
import { writeFilters, type CompanyRole } from "@ronda/contract";
import { DialogTable, NoValue, useDialogPaging } from "@ronda/ui";
import { useState } from "react";
import { useMembers } from "../endpoints";
import { MemberName } from "../member-name";
import { useTexts } from "./texts";

/** How many hold a role, which opens to say who. */
export function RoleHolders({ role }: { role: CompanyRole }) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  if (role.member_count === 0) return <NoValue />;

  return (
    <>
      <Link
        component="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        sx={{ font: "inherit", whiteSpace: "nowrap" }}
      >
        {t("holders", { count: role.member_count })}
      </Link>
      {isOpen && <HoldersDialog role={role} onClose={() => setOpen(false)} />}
    </>
  );
}

function HoldersDialog({
  role,
  onClose,
}: {
  role: CompanyRole;
  onClose: () => void;
}) {
  const t = useTexts();
  const paging = useDialogPaging();
  const { limit, offset } = paging;

  return (
    <DialogTable
      title={t("holdersTitle", { name: role.name })}
      paging={paging}
      query={useMembers({
        query: { limit, offset, q: writeFilters({ role: role._id }) },
      })}
      rows={(data) => data.member}
      columns={[
        {
          id: "name",
          header: t("member"),
          cell: (member) => <MemberName member={member} />,
        },
      ]}
      empty={{ title: t("noHolders") }}
      onClose={onClose}
    />
  );
}
