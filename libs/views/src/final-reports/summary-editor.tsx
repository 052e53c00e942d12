import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { FinalReport, Program, ReportVersion } from "@ronda/contract";
import { isBlank } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { LeaveGuard, RichTextEditor, Section } from "@ronda/ui";
import { useState } from "react";
import {
  PublishDialog,
  type Choices,
  type Publication,
} from "./publish-dialog";
import { StartingText } from "./starting-text";
import { SummaryConflict } from "./summary-conflict";
import { useTexts } from "./texts";
import { useSummaryDraft } from "./use-summary-draft";

interface SummaryEditorProps {
  program: Program;
  draft: NonNullable<FinalReport["draft"]>;
  latest: ReportVersion | undefined;
}

export function SummaryEditor({ program, draft, latest }: SummaryEditorProps) {
  const t = useTexts();
  const summary = useSummaryDraft(program._id, draft);
  const { content, isDirty, isSaving, hasConflict } = summary;
  const [publication, setPublication] = useState<Publication>();
  const [kept, keep] = useState<Choices>();
  const [isMissed, setMissed] = useState(false);
  const number = (latest?.number ?? 0) + 1;
  const isEmpty = isBlank(content);

  async function save() {
    if ((await summary.save()) !== undefined) toast.success(t("saved"));
  }

  async function publish() {
    setMissed(isEmpty);
    if (isEmpty) return;
    const revision = await summary.save();
    if (revision !== undefined) setPublication({ version: number, revision });
  }

  return (
    <Section title={t("summary")} description={t("draftHint")}>
      <Stack spacing={2} useFlexGap>
        <RichTextEditor
          hideLabel
          label={t("summary")}
          placeholder={t("placeholder")}
          minRows={8}
          value={content}
          onChange={summary.write}
          error={isMissed && isEmpty ? t("writeFirst") : summary.error}
        />
        {hasConflict && (
          <SummaryConflict
            theirs={draft.content}
            onTakeTheirs={summary.takeTheirs}
            onKeepMine={summary.keepMine}
          />
        )}
        <Box
          sx={{
            display: "flex",
            flexWrap: "wrap",
            alignItems: "center",
            gap: 1,
          }}
        >
          <StartingText
            programId={program._id}
            replaces={!isEmpty}
            onText={summary.write}
          />
          <Typography
            role="status"
            variant="body2"
            color="textSecondary"
            sx={{ ml: "auto" }}
          >
            {isDirty && t("unsaved")}
          </Typography>
          <Button
            variant="outlined"
            loading={isSaving}
            disabled={!isDirty || hasConflict}
            onClick={save}
          >
            {t("save")}
          </Button>
          <Button
            variant="contained"
            disabled={isSaving || hasConflict}
            onClick={publish}
          >
            {t("publishVersion", { number })}
          </Button>
        </Box>
      </Stack>
      <LeaveGuard isInTab when={isDirty} />
      {publication && (
        <PublishDialog
          program={program}
          publication={publication}
          latest={latest}
          undecided={draft}
          kept={kept}
          onClose={(choices) => {
            keep(choices);
            setPublication(undefined);
          }}
        />
      )}
    </Section>
  );
}
