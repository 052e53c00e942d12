import SearchOff from "@mui/icons-material/SearchOffRounded";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import type { Checklist } from "@ronda/contract";
import { reportPath } from "@ronda/domain";
import { EmptyState, FilterBar } from "@ronda/ui";
import { useMemo, useRef, useState, type ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { useStartFinding } from "../endpoints";
import { useTexts } from "../texts";
import { ItemGroup } from "./item-group";
import type { Marking } from "./item-row";
import { focusItem } from "./keys";
import { MarkingBar } from "./marking-bar";
import type { NoteSubject } from "./note-dialog";
import { useItemFilter } from "./use-item-filter";
import { useMarking } from "./use-marking";

interface SheetProps {
  checklist: Checklist;
  programId: string;
  canMark: boolean;
  /** Buttons beside the filters. */
  actions: ReactNode;
  onNote: (subject: NoteSubject) => void;
}

/** One target's items, by group. */
export function Sheet(props: SheetProps) {
  const { checklist, programId, canMark, actions, onNote } = props;
  const id = checklist._id;
  const t = useTexts();
  const navigate = useNavigate();
  const sheet = useRef<HTMLDivElement>(null);
  const [start] = useStartFinding();
  const { items, mark, allSent } = useMarking(checklist);
  const { list, matching } = useItemFilter(items);
  const [selected, setSelected] = useState<number[]>([]);

  // The same at each render, so that a mark redraws only its own row.
  const marking = useMemo<Marking>(
    () => ({
      mark,
      note: (item) => onNote({ checklistId: id, item }),
      select: (numbers, isSelected) =>
        setSelected((all) => [
          ...all.filter((number) => !numbers.includes(number)),
          ...(isSelected ? numbers : []),
        ]),
      async startFinding({ number }) {
        await allSent();
        const { data } = await start({
          params: { id },
          body: { item: number },
        });
        if (data) await navigate(reportPath(programId, data.finding_id));
      },
    }),
    [id, programId, mark, allSent, onNote, start, navigate],
  );
  const firsts = items.filter(
    (item, index) => item.grouping_index !== items[index - 1]?.grouping_index,
  );
  const next = matching.find(({ status }) => status === "to_do");

  return (
    <Stack ref={sheet} data-sheet spacing={2} useFlexGap>
      <FilterBar
        list={list}
        searchLabel={t("search")}
        sortMenu={false}
        actions={actions}
      />
      {firsts.map(({ grouping, grouping_index: index }) => {
        const all = items.filter((item) => item.grouping_index === index);
        const shown = all.filter((item) => matching.includes(item));
        const done = all.filter(({ status }) => status !== "to_do").length;
        return (
          shown.length > 0 && (
            <ItemGroup
              key={index}
              name={grouping}
              progress={t("progress", { done, total: all.length })}
              items={shown}
              programId={programId}
              selected={selected}
              marking={canMark ? marking : undefined}
            />
          )
        );
      })}
      {matching.length === 0 && (
        <Card role="status">
          <EmptyState
            icon={<SearchOff />}
            title={t("noMatch")}
            action={
              <Button variant="outlined" onClick={list.widen}>
                {t("widen")}
              </Button>
            }
          />
        </Card>
      )}
      {canMark && (
        <MarkingBar
          selected={matching.filter(({ number }) => selected.includes(number))}
          onMark={mark}
          onClear={() => setSelected([])}
          onNext={next && (() => focusItem(sheet.current, next.number))}
        />
      )}
    </Stack>
  );
}
