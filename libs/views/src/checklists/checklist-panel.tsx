import Button from "@mui/material/Button";
import type { Program } from "@ronda/contract";
import { checklistPath } from "@ronda/domain";
import { Callout } from "@ronda/ui";
import { Link } from "react-router-dom";
import { ChecklistBrowser } from "./checklist-browser";
import { useTexts } from "./texts";

/** A program's tab. Marks are given on the checklist's own page. */
export function ChecklistPanel({ program }: { program: Program }) {
  const t = useTexts();

  return (
    <>
      {program.allowed_actions.includes("mark_checklist") && (
        <Callout title={t("openTitle")} hint={t("openHint")}>
          <Button
            component={Link}
            to={checklistPath(program._id)}
            variant="outlined"
          >
            {t("open")}
          </Button>
        </Callout>
      )}
      <ChecklistBrowser program={program} canMark={false} />
    </>
  );
}
