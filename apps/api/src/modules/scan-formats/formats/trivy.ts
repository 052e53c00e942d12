import { RECORD, type Found, type JsonFormat, type Unplaced } from "../format";
import { fieldsOf, requireList, textOf, type Fields } from "../values";
import { TRIVY_ENTRIES } from "./trivy-entries";

const tool = "Trivy";
const LISTS = Object.keys(TRIVY_ENTRIES);

/**
 * Which lists a section of each class shows to have been looked for. Trivy
 * leaves no trace of a search for secrets that finds none, but by default it
 * makes one whenever it reads packages.
 */
const SHOWN_BY_CLASS = new Map<unknown, string[]>([
  ["os-pkgs", ["Vulnerabilities", "Secrets"]],
  ["lang-pkgs", ["Vulnerabilities", "Secrets"]],
  ["config", ["Misconfigurations"]],
  ["secret", ["Secrets"]],
  ["license", ["Licenses"]],
  ["license-file", ["Licenses"]],
]);

interface Entry {
  result: Unplaced;
  section: Fields;
  /** The legacy layout has none: it is an array of sections. */
  report?: Fields;
}

export const trivy: JsonFormat = {
  format: "trivy",
  paths: [...LISTS, "Packages"].flatMap((list) => [
    `Results.*.${list}.*`,
    `${list}.*`,
  ]),
  recognises: (document) =>
    "ArtifactName" in document ||
    ("SchemaVersion" in document && "Results" in document) ||
    ("Target" in document &&
      ["Type", "Class", ...LISTS].some((key) => key in document)),

  start(typed) {
    const early: Entry[] = [];
    let isEmpty = true;

    const targetOf = (section: Fields, report?: Fields) =>
      nameOf(report ? report.ArtifactName : legacyName(section)) ?? typed;

    function placed({ result, section, report }: Entry): Found {
      const { name, isSystem } = splitTarget(section);
      return {
        type: "result",
        tool,
        target: targetOf(section, report),
        ...result,
        location: result.location ?? (isSystem ? undefined : name),
      };
    }

    return {
      *record(entry, [section = {}, report], list) {
        const read = TRIVY_ENTRIES[list];
        if (!read) return;
        yield RECORD;
        // With `--include-non-failures`, checks that passed are listed too.
        if (entry.Status === "PASS" || entry.Status === "EXCEPTION") return;
        const one = {
          result: { family: list, ...read(entry) },
          section,
          report,
        };
        const isPlaced =
          "Target" in section && (!report || "ArtifactName" in report);
        if (isPlaced && !early.length) yield placed(one);
        else early.push(one);
      },
      *document(document) {
        isEmpty = false;
        for (const one of early.splice(0)) yield placed(one);
        const report = "Target" in document ? undefined : document;
        const sections = report
          ? requireList(report, "Results").map(fieldsOf)
          : [document];
        const except = notLookedFor(sections);
        const target = targetOf(document, report);
        if (target) yield { type: "coverage", tool, target, except };
      },
      *end() {
        if (isEmpty && typed)
          yield {
            type: "coverage",
            tool,
            target: typed,
            except: notLookedFor([{}]),
          };
      },
    };
  },
};

/** `.` and `/` are wherever Trivy happened to run. */
function nameOf(value: unknown): string | undefined {
  const name = textOf(value);
  return name && /[^./\\]/.test(name) ? name : undefined;
}

/** A system's packages are under `shop:1 (alpine 3.19.1)`, which an upgrade changes. */
function splitTarget(section: Fields) {
  const target = textOf(section.Target);
  const at = target?.endsWith(")") ? target.indexOf(" (") : -1;
  return { name: at < 0 ? target : target?.slice(0, at), isSystem: at >= 0 };
}

/** A relative path, such as `package-lock.json`, could be in any repository. */
function legacyName(section: Fields) {
  const { name = "", isSystem } = splitTarget(section);
  return isSystem || /^([a-z]:)?[/\\]/i.test(name) ? name : undefined;
}

function notLookedFor(sections: Fields[]): string[] {
  const shown = new Set<string>();
  for (const section of sections) {
    for (const list of LISTS) requireList(section, list);
    const present = LISTS.filter((list) => list in section);
    const implied = SHOWN_BY_CLASS.get(section.Class) ?? ["Vulnerabilities"];
    for (const list of [...present, ...implied]) shown.add(list);
  }
  return sections.length ? LISTS.filter((list) => !shown.has(list)) : [];
}
