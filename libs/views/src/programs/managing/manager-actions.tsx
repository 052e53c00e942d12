import More from "@mui/icons-material/MoreHorizRounded";
import Button from "@mui/material/Button";
import Menu from "@mui/material/Menu";
import MenuItem from "@mui/material/MenuItem";
import type { Program, ProgramAction } from "@ronda/contract";
import {
  isAssessment,
  isPublished,
  programEditorPath,
  publicProgramPath,
  type ProgramStepName,
} from "@ronda/domain";
import { NewTabButton } from "@ronda/ui";
import { useState } from "react";
import { Link } from "react-router-dom";
import { AllocateButton } from "../../billing/budgets/allocate-button";
import { ExportPdfButton } from "../../report-pdf";
import { ExportWordButton } from "../../report-word";
import { isSample } from "../detail/is-sample";
import { DeleteDialog } from "./delete-dialog";
import { lacksOf } from "./lacks-of";
import { StepDialog } from "./step-dialog";
import { useTexts } from "./texts";

const BACKWARD = ["cancel_review", "send_back"] as const;
const FORWARD = ["request_review", "approve", "resume"] as const;
const IN_MENU = ["hold", "close", "delete"] as const;

interface ManagerActionsProps {
  program: Program;
  audience: "company" | "internal";
  onDeleted: () => void;
}

export function ManagerActions(props: ManagerActionsProps) {
  const { program, audience, onDeleted } = props;
  const t = useTexts();
  const [asked, setAsked] = useState<ProgramStepName | "delete">();
  const [menu, setMenu] = useState<HTMLElement>();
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
      {may("export_report") && <ExportPdfButton program={program} />}
      {may("export_word") && <ExportWordButton program={program} />}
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
      {IN_MENU.some(may) && (
        <Button
          variant="outlined"
          aria-label={t("more")}
          aria-haspopup="menu"
          onClick={(event) => setMenu(event.currentTarget)}
          sx={{ minWidth: 0, px: 1 }}
        >
          <More fontSize="small" />
        </Button>
      )}
      <Menu anchorEl={menu} open={!!menu} onClose={() => setMenu(undefined)}>
        {IN_MENU.filter(may).map((action) => (
          <MenuItem
            key={action}
            onClick={() => {
              setMenu(undefined);
              setAsked(action);
            }}
          >
            {t(action)}
          </MenuItem>
        ))}
      </Menu>
      {asked === "delete" ? (
        <DeleteDialog program={program} onDeleted={onDeleted} onClose={close} />
      ) : (
        asked && <StepDialog program={program} step={asked} onClose={close} />
      )}
    </>
  );
}

function hasPublicPage({ _id, type, status, is_private }: Program) {
  if (isSample(_id) || isAssessment(type)) return false;
  return isPublished(status) && !is_private;
}
