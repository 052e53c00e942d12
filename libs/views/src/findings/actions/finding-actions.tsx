import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import type { Finding } from "@ronda/contract";
import { TRANSITION_NAMES } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { isUnfinished } from "../unfinished";
import { ConflictAlert } from "./conflict-alert";
import { DeleteDraft, EditDraft } from "./draft-actions";
import { OFFERS } from "./offers";
import { useTexts } from "./texts";
import { TransitionDialog } from "./transition-dialog";
import { useTransitions } from "./use-transitions";

interface FindingActionsProps {
  finding: Finding;
  onChanged: (finding: Finding) => void;
  /** Stands before the buttons. */
  children: ReactNode;
}

export function FindingActions({
  finding,
  onChanged,
  children,
}: FindingActionsProps) {
  const t = useTexts();
  const language = useLanguage();
  const lead = useRef<HTMLDivElement>(null);
  const [changes, setChanges] = useState(0);
  const transitions = useTransitions((changed) => {
    onChanged(changed);
    setChanges(changes + 1);
  });
  const { attempt, conflict } = transitions;
  const allowed = finding.allowed_actions;
  const unfinished = isUnfinished(finding);

  // The button that had the focus has gone with its transition.
  useEffect(() => {
    if (changes) lead.current?.focus();
  }, [changes]);

  return (
    <>
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "center",
          gap: 1.5,
        }}
      >
        <Box
          ref={lead}
          tabIndex={-1}
          sx={{ flex: "1 1 280px", minWidth: 0, outline: 0 }}
        >
          {children}
        </Box>
        <Box
          role="group"
          aria-label={t("actions")}
          sx={{
            display: "flex",
            flexWrap: "wrap",
            gap: 1,
            "&:empty": { display: "none" },
          }}
        >
          {TRANSITION_NAMES.filter((name) => allowed.includes(name)).map(
            (name) => (
              <Button
                key={name}
                variant={
                  OFFERS[name].kind === "next" ? "contained" : "outlined"
                }
                disabled={unfinished || (transitions.isSending && !attempt)}
                onClick={() => transitions.start({ name, finding })}
              >
                {OFFERS[name].label[language]}
              </Button>
            ),
          )}
          {allowed.includes("edit") && (
            <EditDraft finding={finding} isPrimary={unfinished} />
          )}
          {allowed.includes("delete") && <DeleteDraft id={finding._id} />}
        </Box>
      </Box>
      {conflict && (
        <ConflictAlert {...conflict} onClose={transitions.dismissConflict} />
      )}
      {attempt && (
        <TransitionDialog
          {...attempt}
          keptText={transitions.keptText}
          onSend={(answers) => transitions.send(attempt, answers)}
          onClose={(answers) => transitions.close(attempt.name, answers)}
        />
      )}
    </>
  );
}
