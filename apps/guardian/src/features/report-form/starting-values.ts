import { DraftSave, type Program } from "@ronda/contract";
import type { ReportValues } from "./report-values";

export type StartingValues = Partial<
  Pick<ReportValues, "asset" | "title" | "weakness">
>;

/** Reads `?asset=ID&title=…&weakness=CWE-n`, leaving out what the form would refuse. */
export function startingValues(
  search: URLSearchParams,
  program: Pick<Program, "scopes">,
): StartingValues {
  const scope = program.scopes.find(({ _id }) => _id === search.get("asset"));
  const title = DraftSave.shape.title.safeParse(search.get("title")).data;
  const weakness = DraftSave.shape.weakness.safeParse(
    search.get("weakness"),
  ).data;

  return {
    ...(scope && { asset: scope._id }),
    ...(title && { title }),
    ...(weakness && { weakness }),
  };
}

export function startsWith(values: ReportValues, start: StartingValues) {
  const names = Object.keys(start) as (keyof StartingValues)[];
  return names.every((name) => values[name] === start[name]);
}
