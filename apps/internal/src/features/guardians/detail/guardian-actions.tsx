import Button from "@mui/material/Button";
import type { ManagedGuardian } from "@ronda/contract";
import { useState } from "react";
import {
  ACCESS_ACTIONS,
  AccountDialog,
  type AccessAction,
} from "../../../accounts/account-dialog";
import { useTexts } from "../../../accounts/texts";

export function GuardianActions({ guardian }: { guardian: ManagedGuardian }) {
  const t = useTexts();
  const [asked, ask] = useState<AccessAction>();
  const offered = ACCESS_ACTIONS.filter((action) =>
    guardian.allowed_actions.includes(action),
  );

  return (
    <>
      {offered.map((action) => (
        <Button key={action} variant="outlined" onClick={() => ask(action)}>
          {t(action)}
        </Button>
      ))}
      {asked && (
        <AccountDialog
          account={guardian}
          action={asked}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}
