import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import type { ManagedMember } from "@ronda/contract";
import { PlainText, type Column } from "@ronda/ui";
import { useState } from "react";
import { AccountDialog } from "../../accounts/account-dialog";
import { useTexts as useAccountTexts } from "../../accounts/texts";
import { useAccountColumns } from "../../accounts/use-account-columns";
import { ImpersonateButton } from "./impersonation/impersonate-button";
import { useTexts } from "./texts";

export function useMemberColumns() {
  const t = useTexts();
  const { name, twoFactor, lastSignIn } = useAccountColumns();

  return {
    name,
    twoFactor,
    lastSignIn,
    role: {
      id: "role",
      header: t("role"),
      minWidth: 140,
      cell: (member) => <PlainText>{member.role.name}</PlainText>,
    },
    actions: {
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "bare",
      cell: (member) => (
        <Box sx={{ display: "flex", justifyContent: "end", gap: 1 }}>
          <ResetButton member={member} />
          <ImpersonateButton member={member} />
        </Box>
      ),
    },
  } satisfies Record<string, Column<ManagedMember>>;
}

function ResetButton({ member }: { member: ManagedMember }) {
  const t = useAccountTexts();
  const [isAsking, setAsking] = useState(false);
  if (!member.allowed_actions.includes("reset_two_factor")) return null;

  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {t("reset_two_factor")}
      </Button>
      {isAsking && (
        <AccountDialog
          account={member}
          action="reset_two_factor"
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
