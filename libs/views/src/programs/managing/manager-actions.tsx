import Button from "@mui/material/Button";
import type { Program, ProgramAction } from "@ronda/contract";
import {
  isPublished,
  programEditorPath,
  publicProgramPath,
  type ProgramStepName,
} from "@ronda/domain";
import { NewTabButton } from "@ronda/ui";
import { useState } from "react";
import { Link } from "react-router-dom";
import { AllocateButton } from "../../billing/budgets/allocate-button";
import { isSample } from "../detail/is-sample";
import { DeleteDialog } from "./delete-dialog";
import { lacksOf } from "./lacks-of";
import { MoreMenu } from "./more-menu";
import { StepDialog } from "./step-dialog";
import { useTexts } from "./texts";

const BACKWARD = ["cancel_review", "send_back"] as const;
const FORWARD = ["request_review", "approve", "resume"] as const;
const IN_MENU = ["hold", "close", "delete"] as const;

export interface ManagerActionsProps {
  program: Program;
  audience: "company" | "internal";
  onDeleted: () => void;
}

/** Of a bounty or disclosure program. */
export function ManagerActions(props: ManagerActionsProps) {
  const { program, audience, onDeleted } = props;
  const t = useTexts();
  const [asked, setAsked] = useState<ProgramStepName | "delete">();
  const may = (action: ProgramAction) =>
    program.allowed_actions.includes(action);
  const isIncomplete = lacksOf(program).length > 0;
  const close = () => setAsked(undefined);

  return (
    <>
      {hasPublicPage(program) && (
        <NewTabButton href={publicProgramPath(program._id)}>
          {t("publicPage")}
        </NewTabButton>
      )}
      {may("edit") && (
        <Button
          component={Link}
          to={programEditorPath(audience, program._id)}
          variant={isIncomplete ? "contained" : "outlined"}
        >
          {t("edit")}
        </Button>
      )}
      {may("allocate") && <AllocateButton program={program} />}
      {BACKWARD.filter(may).map((step) => (
        <Button key={step} variant="outlined" onClick={() => setAsked(step)}>
          {t(step)}
        </Button>
      ))}
      {FORWARD.filter(may).map((step) => (
        <Button
          key={step}
          variant="contained"
          disabled={isIncomplete}
          onClick={() => setAsked(step)}
        >
          {t(step)}
        </Button>
      ))}
      <MoreMenu actions={IN_MENU.filter(may)} labelOf={t} onChoose={setAsked} />
      {asked === "delete" ? (
        <DeleteDialog program={program} onDeleted={onDeleted} onClose={close} />
      ) : (
        asked && <StepDialog program={program} step={asked} onClose={close} />
      )}
    </>
  );
}

function hasPublicPage({ _id, status, is_private }: Program) {
  return !isSample(_id) && isPublished(status) && !is_private;
}
