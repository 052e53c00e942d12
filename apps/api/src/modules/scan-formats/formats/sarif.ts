import { otherSarif } from "../failures";
import { RECORD, type JsonFormat } from "../format";
import { coverageOf } from "../named-targets";
import {
  fieldsOf,
  joined,
  listOf,
  requireList,
  shortText,
  textOf,
  type Fields,
} from "../values";
import { isStanding, noteOf, resultOf, type Note } from "./sarif-result";
import { rulesOf } from "./sarif-rules";

export const sarif: JsonFormat = {
  format: "sarif",
  paths: ["runs.*.results.*"],
  recognises: (log) =>
    "runs" in log &&
    (/^[12]\.\d\.\d/.test(textOf(log.version) ?? "") ||
      listOf(log.runs).some((run) => "tool" in fieldsOf(run))),

  start(typed) {
    // A run's rules and target often follow its results, so these wait for the end.
    const notes = new Map<Fields, Note[]>();
    return {
      *record(result, [run = {}]) {
        yield RECORD;
        if (!notes.has(run)) notes.set(run, []);
        if (isStanding(result)) notes.get(run)?.push(noteOf(result));
      },
      *document(log) {
        const version = shortText(log.version);
        if (version && !version.startsWith("2.1")) throw otherSarif(version);
        const runs = requireList(log, "runs")
          .map(fieldsOf)
          .map((run) => ({
            run,
            tool: toolOf(run),
            target: targetOf(run, typed),
          }));
        const keyOf = ({ tool, target }: (typeof runs)[number]) =>
          `${tool} ${target}`;
        const failed = new Set(
          runs.filter(({ run }) => !isWhole(run)).map(keyOf),
        );

        for (const one of runs) {
          const { run, tool, target } = one;
          const ruleOf = rulesOf(run);
          for (const note of notes.get(run) ?? [])
            yield {
              type: "result",
              tool,
              target,
              ...resultOf(note, ruleOf(note), run),
            };
          if (target && !failed.has(keyOf(one)))
            yield* coverageOf(tool, [target]);
        }
        notes.clear();
      },
    };
  },
};

function toolOf(run: Fields): string {
  const name = shortText(fieldsOf(fieldsOf(run.tool).driver).name);
  return name ? `${name} (SARIF)` : "SARIF";
}

/** A run with no `results` at all did not look for any. */
function isWhole(run: Fields): boolean {
  const hasResults = requireList(run, "results") === run.results;
  const hasFailed = listOf(run.invocations).some(
    (invocation) => fieldsOf(invocation).executionSuccessful === false,
  );
  return hasResults && !hasFailed;
}

/** As in `https://git.example/shop@main (backend)`. */
function targetOf(run: Fields, typed: string | null): string | null {
  const source = fieldsOf(listOf(run.versionControlProvenance)[0]);
  const repository = textOf(source.repositoryUri);
  const branch = textOf(source.branch)?.replace(/^refs\/heads\//, "");
  const name = repository
    ? joined([repositoryOf(repository), branch], "@")
    : typed && repositoryOf(typed);
  if (!name) return null;

  // What follows the last slash names this one run.
  const id = textOf(fieldsOf(run.automationDetails).id) ?? "";
  const category = id.slice(0, Math.max(0, id.lastIndexOf("/")));
  return category ? `${name} (${category})` : name;
}

/** A CI job's address for its repository may hold that job's token. */
const repositoryOf = (uri: string) =>
  uri.replace(/^(\w+:\/\/)[^/]*@/, "$1").replace(/(\.git)?\/?$/, "");
