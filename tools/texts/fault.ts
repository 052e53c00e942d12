import ts from "typescript";

export interface Fault {
  node: ts.Node;
  message: string;
}

/** A literal's own text, with a space for each `${…}`. Undefined for other nodes. */
export function wordsOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteralLike(node) || ts.isJsxText(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  const spans = node.templateSpans.map(({ literal }) => literal.text);
  return [node.head.text, ...spans].join(" ");
}
