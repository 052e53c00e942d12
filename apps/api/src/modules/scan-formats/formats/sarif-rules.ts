import { fieldsOf, listOf, textOf, type Fields } from "../values";

/** How a result points at its rule. */
export interface RuleReference {
  ruleId?: string;
  ruleIndex?: unknown;
  /** Absent for a rule of the driver. */
  component?: Fields;
}

export interface Rule {
  rule: Fields;
  /** The driver or extension that it belongs to. */
  owner: Fields;
}

export const itemAt = (list: unknown, index: unknown) =>
  fieldsOf(typeof index === "number" ? listOf(list)[index] : undefined);

/** Finds a result's rule, by its index or else its id. */
export function rulesOf(run: Fields) {
  const tool = fieldsOf(run.tool);
  const driver = fieldsOf(tool.driver);
  const owners = [driver, ...listOf(tool.extensions).map(fieldsOf)];
  const byId = new Map<unknown, Rule>();
  for (const owner of owners.toReversed())
    for (const rule of listOf(owner.rules).map(fieldsOf))
      if (textOf(rule.id)) byId.set(textOf(rule.id), { rule, owner });

  function ownerOf(component: Fields | undefined): Fields {
    if (!component) return driver;
    const { index, guid, name } = component;
    if (typeof index === "number") return itemAt(tool.extensions, index);
    return (
      owners.find((one) => (guid ? one.guid === guid : one.name === name)) ??
      driver
    );
  }

  return ({ ruleId, ruleIndex, component }: RuleReference): Rule => {
    const owner = ownerOf(component);
    const rule = itemAt(owner.rules, ruleIndex);
    if (rule.id) return { rule, owner };
    // An id may have one part more than its rule's, as in `CA5350/md5`.
    const parentId = ruleId?.slice(0, Math.max(0, ruleId.lastIndexOf("/")));
    return byId.get(ruleId) ?? byId.get(parentId) ?? { rule, owner };
  };
}
