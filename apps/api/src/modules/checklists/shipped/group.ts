import type { TemplateGroup } from "@ronda/contract";

type Wording = [name: string, objectives: string];
type Test = [standardId: string, cwe: number | null, en: Wording, id: Wording];

export function group(en: string, id: string, tests: Test[]): TemplateGroup {
  return {
    name: { en, id },
    items: tests.map(([default_id, cwe, english, indonesian]) => ({
      default_id,
      name: { en: english[0], id: indonesian[0] },
      objectives: { en: english[1], id: indonesian[1] },
      weakness: cwe === null ? null : `CWE-${cwe}`,
    })),
  };
}
