import { writeFilters } from "@ronda/contract";
import {
  BOUNTY_TYPES,
  PROGRAM_TYPE_LABELS,
  publicProgramPath,
} from "@ronda/domain";
import { optionsOf, useLanguage, useListState } from "@ronda/ui";
import { ProgramGrid } from "@ronda/views";
import { usePublicPrograms } from "./endpoints";
import { useTexts } from "./texts";

export function Directory() {
  const t = useTexts();
  const types = optionsOf(BOUNTY_TYPES, PROGRAM_TYPE_LABELS, useLanguage());
  const list = useListState({
    filters: [
      { field: "type", type: "select", label: t("type"), options: types },
    ],
    sorts: [
      { field: "created_at", label: t("byDate") },
      { field: "name", label: t("byName"), ascendingFirst: true },
    ],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const q = writeFilters(values);

  return (
    <ProgramGrid
      list={list}
      query={usePublicPrograms({ query: { page, limit, sort, search, q } })}
      pathOf={({ _id }) => publicProgramPath(_id)}
      empty={{ title: t("none"), description: t("noneHint") }}
    />
  );
}
