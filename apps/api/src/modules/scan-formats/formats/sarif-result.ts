import type { VulnerabilitySeverity } from "@ronda/domain";
import { digestOf } from "../../../platform/digest";
import { addressOf } from "../address";
import type { Unplaced } from "../format";
import {
  cvesIn,
  fieldsOf,
  integerOf,
  isFields,
  joined,
  listOf,
  scoreOf,
  severityScored,
  textOf,
  weaknessIn,
  type Fields,
} from "../values";
import { itemAt, type Rule } from "./sarif-rules";

const LEVELS = new Map<unknown, VulnerabilitySeverity>([
  ["error", "high"],
  ["warning", "medium"],
  ["note", "low"],
]);

/** Not a check that passed, a result that has gone, or one that its owner has dismissed. */
export function isStanding(result: Fields): boolean {
  const statuses = listOf(result.suppressions).map(
    (one) => fieldsOf(one).status ?? "accepted",
  );
  return (
    result.kind !== "pass" &&
    result.kind !== "notApplicable" &&
    result.baselineState !== "absent" &&
    !(statuses.length && statuses.every((status) => status === "accepted"))
  );
}

export type Note = ReturnType<typeof noteOf>;

/** The little of a result that is kept until its run's rules are known. */
export function noteOf(result: Fields) {
  const rule = fieldsOf(result.rule);
  const properties = fieldsOf(result.properties);
  const [first, ...others] = listOf(result.locations).map(placeOf);
  const prints = [result.fingerprints, result.partialFingerprints]
    .map((one) =>
      Object.entries(fieldsOf(one)).map(
        ([key, print]) => `${key}=${textOf(print)}`,
      ),
    )
    .find((entries) => entries.length);
  return {
    ruleId: textOf(result.ruleId) ?? textOf(rule.id),
    ruleIndex: result.ruleIndex ?? rule.index,
    component: isFields(rule.toolComponent) ? rule.toolComponent : undefined,
    message: isFields(result.message)
      ? result.message
      : { text: result.message },
    isFailure: (result.kind ?? "fail") === "fail",
    level: result.level,
    score: scoreOf(properties["security-severity"]),
    weakness: weaknessIn(properties.cwe, properties.tags),
    place: first ?? placeOf({}),
    elsewhere: joined(
      others.map(({ uri, line }) => joined([uri, line], ":")),
      "\n",
    ),
    fingerprint: prints && digestOf(prints.sort().join()),
  };
}

function placeOf(location: unknown) {
  const { physicalLocation, logicalLocations } = fieldsOf(location);
  const physical = fieldsOf(physicalLocation);
  const artifact = fieldsOf(physical.artifactLocation);
  const region = fieldsOf(physical.region);
  const logical = fieldsOf(listOf(logicalLocations)[0]);
  const { startLine, startColumn, charOffset, byteOffset } = region;
  return {
    uri: textOf(artifact.uri),
    index: artifact.index,
    name: textOf(logical.fullyQualifiedName) ?? textOf(logical.name),
    line: integerOf(startLine),
    position: joined([startLine, startColumn, charOffset, byteOffset], ":"),
    snippet: fieldsOf(region.snippet).text,
  };
}

export function resultOf(note: Note, found: Rule, run: Fields): Unplaced {
  const { place } = note;
  const { rule } = found;
  const properties = fieldsOf(rule.properties);
  const id = note.ruleId ?? textOf(rule.id);
  const message = messageOf(note.message, found);
  const location =
    place.uri ??
    textOf(fieldsOf(itemAt(run.artifacts, place.index).location).uri) ??
    place.name;
  const position = digestOf(
    joined([place.position ?? place.name, message]) ?? "",
  );
  const score = note.score ?? scoreOf(properties["security-severity"]);
  const level =
    note.level ?? fieldsOf(rule.defaultConfiguration).level ?? "warning";
  const severity = score
    ? severityScored(score)
    : LEVELS.get(textOf(level)?.toLowerCase());

  return {
    rule: id,
    ...(location?.match(/^https?:/) && addressOf(location)),
    location,
    line: place.line,
    variant: note.fingerprint ?? position,
    // Some tools give every result the same fingerprint.
    differsBy: note.fingerprint && position,
    title:
      wordsOf(rule.shortDescription) ??
      message?.split("\n", 1)[0] ??
      textOf(rule.name),
    severity: (note.isFailure && severity) || "informational",
    score,
    description: joined([...new Set([message, wordsOf(rule.fullDescription)])]),
    remediation: wordsOf(rule.help),
    evidence: [place.snippet, note.elsewhere],
    references: [rule.helpUri],
    cves: cvesIn(id),
    weakness: note.weakness ?? weaknessIn(properties.cwe, properties.tags),
  };
}

const wordsOf = (message: unknown) =>
  textOf(fieldsOf(message).text) ?? textOf(fieldsOf(message).markdown);

function messageOf(message: Fields, { rule, owner }: Rule) {
  const id = textOf(message.id) ?? "";
  const template =
    wordsOf(message) ??
    wordsOf(fieldsOf(rule.messageStrings)[id]) ??
    wordsOf(fieldsOf(owner.globalMessageStrings)[id]);
  // Tools quote code in a message with no arguments, and do not double its braces.
  if (!message.arguments && !id) return template;
  const values = listOf(message.arguments);
  return template?.replace(/\{\{|\}\}|\{(\d+)\}/g, (token, index?: string) =>
    index ? (textOf(values[Number(index)]) ?? token) : token.charAt(0),
  );
}
