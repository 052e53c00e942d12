import type { WriteUpInput } from "@ronda/contract";
import type {
  Block,
  Language,
  Mark,
  RichText,
  WriteUpCategory,
} from "@ronda/domain";

/** Text between backticks becomes inline code. */
interface Wording {
  title: string;
  description: string;
  impact: string;
  /** The fix itself first, then what limits the harm. */
  remediation: string[];
}

export interface ShippedWriteUp extends Record<Language, Wording> {
  /** Never changed: a new key installs the write-up again. */
  key: string;
  category: WriteUpCategory;
  weakness: string;
  vector: string;
}

export function inputOf(shipped: ShippedWriteUp): WriteUpInput {
  const { category, weakness, vector, en, id } = shipped;
  const texts = { en: textsOf(en), id: textsOf(id) };
  return { category, weakness, cvss_string: vector, texts };
}

function textsOf({ title, description, impact, remediation }: Wording) {
  const steps = remediation.map(withCode);
  const list: Block = {
    type: "list",
    data: {
      style: "ordered",
      items: steps.map(({ text }) => text),
      marks: steps.map(({ marks }) => marks),
    },
  };
  return {
    title,
    content: paragraphOf(description),
    impact: paragraphOf(impact),
    remediation: { blocks: [list] },
  };
}

function paragraphOf(written: string): RichText {
  return { blocks: [{ type: "paragraph", data: withCode(written) }] };
}

function withCode(written: string) {
  const marks: Mark[] = [];
  let text = "";
  for (const [index, part] of written.split("`").entries()) {
    const from = text.length;
    text += part;
    if (index % 2) marks.push({ type: "code", from, to: text.length });
  }
  return { text, marks };
}
