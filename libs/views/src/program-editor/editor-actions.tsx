import Eye from "@mui/icons-material/VisibilityOutlined";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import type { Program } from "@ronda/contract";
import { isPublished } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { useState } from "react";
import { useFormState } from "react-hook-form";
import { Link } from "react-router-dom";
import { ActionBar } from "./action-bar";
import { Conflict } from "./conflict";
import { differ, editableOf } from "./differences";
import type { Intent } from "./editor-problems";
import type { EditorValues } from "./editor-values";
import { PublishDialog, publishedTermsOf, useNoteForm } from "./publish-dialog";
import { useTexts } from "./texts";
import type { Editing } from "./use-editing";
import { useWording } from "./use-wording";

/** The ways to save, with whatever stops one. */
export function EditorActions({ editing }: { editing: Editing }) {
  const { program, conflict, isLeaving } = editing;
  const t = useWording(editing.type);
  const [pressed, setPressed] = useState<Intent>();
  const [toPublish, setToPublish] = useState<EditorValues>();
  const noteForm = useNoteForm();
  const isLive = program && isPublished(program.status);
  const isSubmitted = !!program?.stage && program.status === "pending";
  const isLocked = program?.allowed_actions.includes("edit") === false;

  const ifChanged =
    (saved: Program, proceed: (values: EditorValues) => unknown) =>
    (values: EditorValues) =>
      differ(editableOf(saved), publishedTermsOf(values))
        ? proceed(values)
        : toast.info(t("nothingToPublish"));

  const button = (
    intent: Intent,
    proceed: (values: EditorValues) => unknown,
  ) => (
    <Button
      variant={intent === "draft" ? "outlined" : "contained"}
      loading={pressed === intent}
      disabled={!!pressed || isLeaving || isLocked || !!conflict}
      onClick={async () => {
        setPressed(intent);
        await editing.check(intent, proceed);
        setPressed(undefined);
      }}
    >
      {t(intent)}
    </Button>
  );

  return (
    <ActionBar>
      {conflict && (
        <Conflict {...conflict} onMerge={editing.takeTheirChanges} />
      )}
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "center",
          justifyContent: "end",
          gap: 1,
        }}
      >
        <Progress isSaved={!!program} isLocked={isLocked && !isLeaving} />
        <Button component={Link} to="?tab=policy" startIcon={<Eye />}>
          {t("preview")}
        </Button>
        {isLive ? (
          button("publish", ifChanged(program, setToPublish))
        ) : isSubmitted ? (
          button("save", ifChanged(program, editing.publish))
        ) : (
          <Box
            sx={{
              display: "flex",
              gap: 1,
              flex: { xs: "1 0 100%", sm: "none" },
              "& > *": { flex: "1 1 auto" },
            }}
          >
            {button("draft", editing.saveDraft)}
            {button("review", editing.sendForReview)}
          </Box>
        )}
      </Box>
      {program && toPublish && (
        <PublishDialog
          program={program}
          values={toPublish}
          form={noteForm}
          onPublish={editing.publish}
          onClose={() => setToPublish(undefined)}
        />
      )}
    </ActionBar>
  );
}

function Progress(props: { isSaved: boolean; isLocked: boolean }) {
  const t = useTexts();
  const { isDirty, errors } = useFormState();
  const hasErrors = Object.keys(errors).length > 0;

  function text() {
    if (props.isLocked) return t("lockedMeanwhile");
    if (hasErrors) return t("toFix");
    if (isDirty) return t("unsaved");
    return props.isSaved ? t("allSaved") : "";
  }

  return (
    <Typography
      role="status"
      variant="body2"
      color={hasErrors || props.isLocked ? "error" : "textSecondary"}
      sx={{ flex: "1 1 120px", pl: 0.5 }}
    >
      {text()}
    </Typography>
  );
}
