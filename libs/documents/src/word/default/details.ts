import {
  cell,
  facts,
  grid,
  heading,
  headings,
  line,
  optional,
  section,
  unless,
  type Say,
} from "./blocks";

/** Each starts a page, which the first shares with the chapter's title. */
export function findings(say: Say): string {
  const part = (title: string, name: string) =>
    section(name, heading(3, title), line(`{@${name}}`));
  const title = "{finding.number}. {finding.title}";

  return section(
    "findings",
    section(
      "finding.is_first",
      heading(1, say("vulnerabilityReport"), true),
      heading(2, title),
    ),
    unless("finding.is_first", heading(2, title, true)),
    section("finding.is_rejected", line(say("rejected"), "Notice")),
    facts([
      [say("severity"), "{@finding.badge}"],
      optional(say("score"), "finding.score"),
      optional(say("vector"), "finding.vector"),
      optional(say("weakness"), "finding.weakness"),
      [say("target"), "{finding.target} ({finding.target_type})"],
      optional(say("location"), "finding.location"),
      [say("status"), "{finding.status}"],
      [say("reported"), "{finding.date}"],
      [say("reference"), "{finding.reference}"],
    ]),
    part(say("description"), "finding.description"),
    part(say("impact"), "finding.impact"),
    part(say("remediation"), "finding.remediation"),
    section("finding.has_retests", heading(3, say("retests")), retests(say)),
  );
}

function retests(say: Say): string {
  const texts = [
    "{#retests}{retest.date}",
    "{retest.result}",
    "{retest.note}{/retests}",
  ];
  return grid(
    [15, 35, 50],
    [
      headings([say("date"), say("result"), say("note")]),
      { cells: texts.map((text) => cell(text)) },
    ],
  );
}

export function checklists(say: Say): string {
  const test = [
    cell("{item.name}"),
    section("item.objectives", line("{item.objectives}", "TableNote")),
  ];
  const items = grid(
    [18, 44, 16, 22],
    [
      headings(["ID", say("test"), say("status"), say("note")]),
      {
        cells: [
          cell("{#items}{item.id}"),
          test.join(""),
          cell("{@item.badge}"),
          cell("{item.note}{/items}"),
        ],
      },
    ],
  );

  return section(
    "has_checklists",
    heading(1, say("checklist"), true),
    section(
      "checklists",
      heading(2, "{checklist.target}"),
      line("{checklist.tally}", "Caption", { keepNext: true }),
      section("groups", heading(3, "{group.name}"), items),
    ),
  );
}
