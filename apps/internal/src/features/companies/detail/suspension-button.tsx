import Button from "@mui/material/Button";
import type { ManagedCompany } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { useState } from "react";
import { QuestionDialog } from "../../../accounts/question-dialog";
import { ReasonDialog } from "../../../accounts/reason-dialog";
import { useTexts as useAccountTexts } from "../../../accounts/texts";
import { useReinstateCompany, useSuspendCompany } from "../endpoints";
import { useTexts } from "./texts";

type Action = "suspend" | "reinstate";

export function SuspensionButton({ company }: { company: ManagedCompany }) {
  const t = useAccountTexts();
  // Kept, so that an open dialog never turns into its opposite.
  const [asked, ask] = useState<Action>();
  const offered = company.allowed_actions.find((one) => one !== "configure");

  return (
    <>
      {offered && (
        <Button variant="outlined" onClick={() => ask(offered)}>
          {t(offered)}
        </Button>
      )}
      {asked && (
        <SuspensionDialog
          company={company}
          action={asked}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}

function SuspensionDialog(props: {
  company: ManagedCompany;
  action: Action;
  onClose: () => void;
}) {
  const { company, action, onClose } = props;
  const t = useTexts();
  const accountText = useAccountTexts();
  const [suspend] = useSuspendCompany();
  const [reinstate] = useReinstateCompany();
  const params = { id: company._id };
  const name = visibleText(company.name);
  const announce = () => toast.success(accountText(`${action}.done`, { name }));
  const dialog = {
    title: accountText(`${action}.question`, { name }),
    description: t(`${action}Effect`),
    confirmLabel: accountText(action),
    onClose,
  };

  return action === "suspend" ? (
    <ReasonDialog
      {...dialog}
      destructive
      onConfirm={(reason) =>
        suspend({ params, body: { reason } }).unwrap().then(announce)
      }
    />
  ) : (
    <QuestionDialog
      {...dialog}
      onConfirm={() => reinstate({ params }).unwrap().then(announce)}
    />
  );
}
