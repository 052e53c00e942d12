import Add from "@mui/icons-material/AddRounded";
import Button from "@mui/material/Button";
import type { ChecklistTemplateInput } from "@ronda/contract";
import { CHECKLIST_LIMITS, eitherLanguage } from "@ronda/domain";
import { ConfirmDialog, useLanguage } from "@ronda/ui";
import { memo, useMemo, useState } from "react";
import { changeAt, movedBy, putItem, removed, type Place } from "./edit-groups";
import type { EntryAction } from "./entry-buttons";
import { GroupCard } from "./group-card";
import { GroupDialog } from "./group-dialog";
import { ItemDialog } from "./item-dialog";
import { useTexts } from "./texts";

type Groups = ChecklistTemplateInput["groups"];

interface GroupsFieldProps {
  groups: Groups;
  onChange: (groups: Groups) => void;
}

type Asked = Place & { action: "edit" | "remove" };

export const GroupsField = memo(function GroupsField(props: GroupsFieldProps) {
  const { groups, onChange } = props;
  const t = useTexts();
  const [asked, ask] = useState<Asked>();

  // Opening a dialog does not redraw every item behind it.
  const cards = useMemo(() => {
    function act(action: EntryAction, place: Place) {
      if (action === "edit" || action === "remove") ask({ ...place, action });
      else onChange(changeAt(groups, place, movedBy(action === "up" ? -1 : 1)));
    }
    return groups.map((group, index) => (
      <GroupCard
        key={index}
        group={group}
        at={index}
        isLast={index === groups.length - 1}
        onAct={act}
      />
    ));
  }, [groups, onChange]);

  return (
    <>
      {cards}
      <Button
        variant="outlined"
        startIcon={<Add />}
        disabled={groups.length >= CHECKLIST_LIMITS.groups}
        onClick={() => ask({ group: groups.length, action: "edit" })}
        sx={{ alignSelf: "start" }}
      >
        {t("addGroup")}
      </Button>
      {asked && (
        <EntryDialog {...props} asked={asked} onClose={() => ask(undefined)} />
      )}
    </>
  );
});

function EntryDialog(
  props: GroupsFieldProps & { asked: Asked; onClose: () => void },
) {
  const { groups, asked, onChange, onClose } = props;
  const t = useTexts();
  const language = useLanguage();
  const { group: at, item: index } = asked;
  const group = groups[at];
  const entry = index === undefined ? group : group?.items[index];

  if (entry && asked.action === "remove") {
    return (
      <ConfirmDialog
        open
        destructive
        title={t("removeTitle", { name: eitherLanguage(entry.name, language) })}
        description={t("removeHint")}
        confirmLabel={t("remove")}
        onConfirm={() => {
          onChange(changeAt(groups, asked, removed));
          onClose();
        }}
        onClose={onClose}
      />
    );
  }
  if (index === undefined) {
    return (
      <GroupDialog
        name={group?.name}
        onDone={(name) =>
          onChange(groups.toSpliced(at, 1, { name, items: group?.items ?? [] }))
        }
        onClose={onClose}
      />
    );
  }
  return (
    <ItemDialog
      item={group?.items[index]}
      group={at}
      groupNames={groups.map(({ name }) => eitherLanguage(name, language))}
      onDone={(item, to) =>
        onChange(putItem(groups, { group: at, item: index }, item, to))
      }
      onClose={onClose}
    />
  );
}
