import { SCRIPT_CATEGORIES } from "./nmap-script-categories";

/** Far past any real command line, which bounds the work of matching. */
const MAX_ARGS = 20_000;

/** The scripts that a command line is sure to have run. */
export function scriptsAskedFor(args: string): string[] {
  if (args.length > MAX_ARGS) return [];
  const asked = new Set(rulesIn(args).flatMap(scriptsOf));
  // It has nothing to look up without versions.
  if (!/ -(A|s[A-Z]*V)/.test(args)) asked.delete("vulners");
  return [...asked];
}

/** Nmap quotes a whole argument that has a space. */
function rulesIn(args: string): string[] {
  const words = (args.match(/"[^"]*"|\S+/g) ?? []).map((word) =>
    word.replaceAll('"', ""),
  );
  return words
    .flatMap((word, at) =>
      /^--?script$/.test(word)
        ? (words[at + 1] ?? [])
        : (word.match(/^--?script=(.*)/)?.[1] ?? []),
    )
    .flatMap((list) => list.split(","))
    .map((rule) => rule.trim().replace(/^\+/, ""));
}

/** A rule with brackets is not worked out, and so counts for nothing. */
function scriptsOf(rule: string): string[] {
  if (/[()]/.test(rule)) return [];
  if (/^\S*vulners[^\s/\\]*[/\\]?$/.test(rule)) return ["vulners"];
  const choices = rule.split(/\s+or\s+/).map((one) => one.split(/\s+and\s+/));
  const known = [...SCRIPT_CATEGORIES.keys()].filter((script) =>
    choices.some((terms) => terms.every((term) => selects(term, script))),
  );
  if (known.length || /[\s*]/.test(rule)) return known;
  return [withoutSuffix(rule.split(/[/\\]/).at(-1) ?? "")];
}

const withoutSuffix = (name: string) => name.replace(/\.nse$/, "");

function selects(term: string, script: string): boolean {
  const [, not, name = ""] = term.match(/^(not\s+)?(\S+)$/) ?? [];
  const isMeant =
    name === "all" ||
    SCRIPT_CATEGORIES.get(script)?.includes(name) ||
    fitsWildcards(withoutSuffix(name), script);
  return not ? !isMeant : isMeant;
}

function fitsWildcards(pattern: string, name: string): boolean {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === undefined) return name === first;
  let at = first.length;
  for (const part of parts) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.startsWith(first) && name.slice(at).endsWith(last);
}
