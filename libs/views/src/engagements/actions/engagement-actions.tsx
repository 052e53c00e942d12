import Button from "@mui/material/Button";
import { engagementEditorPath } from "@ronda/domain";
import { useState } from "react";
import { Link } from "react-router-dom";
import { DeleteDialog } from "../../programs/managing/delete-dialog";
import type { ManagerActionsProps } from "../../programs/managing/manager-actions";
import { MoreMenu } from "../../programs/managing/more-menu";
import { ExportPdfButton } from "../../report-pdf";
import { ExportWordButton } from "../../report-word";
import { useStanding } from "../standing/use-standing";
import {
  ActionDialog,
  useActionLabel,
  type EngagementAction,
} from "./action-dialog";
import { useTexts } from "./texts";

const IN_MENU: EngagementAction[] = [
  "request_review",
  "send_quote",
  "assign",
  "complete",
  "cancel_review",
  "send_back",
  "hold",
  "cancel",
];

/** The heading's buttons. The step that comes next is the standing card's. */
export function EngagementActions(props: ManagerActionsProps) {
  const { program, audience, onDeleted } = props;
  const t = useTexts();
  const labelOf = useActionLabel(program);
  const { standing } = useStanding(program);
  const [asked, setAsked] = useState<EngagementAction | "delete">();
  const allowed = program.allowed_actions;
  const others = IN_MENU.filter(
    (action) => standing?.may(action) && action !== standing.main,
  );
  const close = () => setAsked(undefined);

  return (
    <>
      {allowed.includes("export_report") && (
        <ExportPdfButton program={program} />
      )}
      {allowed.includes("export_word") && (
        <ExportWordButton program={program} />
      )}
      {allowed.includes("edit") && (
        <Button
          component={Link}
          to={engagementEditorPath(audience, program._id)}
          variant="outlined"
        >
          {t("edit")}
        </Button>
      )}
      <MoreMenu
        actions={
          allowed.includes("delete") ? [...others, "delete" as const] : others
        }
        labelOf={labelOf}
        onChoose={setAsked}
      />
      {asked === "delete" ? (
        <DeleteDialog program={program} onDeleted={onDeleted} onClose={close} />
      ) : (
        asked &&
        standing && (
          <ActionDialog
            action={asked}
            program={program}
            engagement={standing.engagement}
            onClose={close}
          />
        )
      )}
    </>
  );
}
