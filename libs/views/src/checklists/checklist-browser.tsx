import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import type { ChecklistRow, Program } from "@ronda/contract";
import { useLiveChecklists } from "@ronda/notifications";
import { QueryState, RowsSkeleton } from "@ronda/ui";
import { useState, type ComponentProps } from "react";
import { useSearchParams } from "react-router-dom";
import { useChecklist, useChecklists } from "./endpoints";
import { ReplaceDialog } from "./replace-dialog";
import { NoteDialog, type NoteSubject } from "./sheet/note-dialog";
import { Sheet } from "./sheet/sheet";
import { TargetPicker } from "./target-picker";
import { useTexts } from "./texts";

const SKELETON = (
  <Card>
    <RowsSkeleton rows={8} />
  </Card>
);

interface ChecklistBrowserProps {
  program: Program;
  canMark: boolean;
}

/** An engagement's targets, over the checklist of the one that the address names. */
export function ChecklistBrowser({ program, canMark }: ChecklistBrowserProps) {
  const t = useTexts();
  const [address, setAddress] = useSearchParams();
  const query = useChecklists({ params: { id: program._id } });
  useLiveChecklists(program._id);
  // Kept here, a note being typed outlasts whatever happens to the list under it.
  const [noting, setNoting] = useState<NoteSubject>();
  const [replacing, setReplacing] = useState<ChecklistRow>();

  const rows = query.currentData?.checklist ?? [];
  const shown =
    rows.find(({ asset_id }) => asset_id === address.get("target")) ?? rows[0];

  function choose({ asset_id }: ChecklistRow) {
    const next = new URLSearchParams(address);
    next.set("target", asset_id);
    next.delete("group");
    setAddress(next, { preventScrollReset: true });
  }

  return (
    <Stack spacing={2} useFlexGap>
      <QueryState query={query} skeleton={SKELETON}>
        {() => <TargetPicker rows={rows} chosen={shown} onChoose={choose} />}
      </QueryState>
      {shown && (
        <LoadedSheet
          asset={shown.asset_id}
          programId={program._id}
          canMark={canMark}
          onNote={setNoting}
          actions={
            program.allowed_actions.includes("manage_checklist") && (
              <Button
                size="small"
                variant="outlined"
                onClick={() => setReplacing(shown)}
              >
                {t("change")}
              </Button>
            )
          }
        />
      )}
      {noting && (
        <NoteDialog {...noting} onClose={() => setNoting(undefined)} />
      )}
      {replacing && (
        <ReplaceDialog
          row={replacing}
          onClose={() => setReplacing(undefined)}
        />
      )}
    </Stack>
  );
}

type LoadedSheetProps = Omit<ComponentProps<typeof Sheet>, "checklist">;

function LoadedSheet({
  asset,
  ...props
}: LoadedSheetProps & { asset: string }) {
  const query = useChecklist({
    params: { id: props.programId },
    query: { asset },
  });

  return (
    <QueryState query={query} skeleton={SKELETON}>
      {({ checklist }) => (
        <Sheet key={checklist._id} checklist={checklist} {...props} />
      )}
    </QueryState>
  );
}
