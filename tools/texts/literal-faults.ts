import ts from "typescript";
import { wordsOf, type Fault } from "./fault";

const READ_ATTRIBUTE =
  /^(aria-label|alt|label|title|subtitle|description|placeholder|helperText|hint|\w+(Label|Title))$/;

/** Names and units that both languages write alike. */
const NAMES = /\b(Ronda|Google|Rp)\b/g;

/** Words that a page shows as they stand in its JSX, whatever the language. */
export function literalFaults(node: ts.Node): Fault[] {
  return shownBy(node)
    .flatMap(outcomesOf)
    .filter((shown) => hasWords(wordsOf(shown) ?? ""))
    .map((shown) => ({ node: shown, message: "words in one language" }));
}

function shownBy(node: ts.Node): readonly ts.Node[] {
  if (ts.isJsxFragment(node)) return node.children;
  if (ts.isJsxElement(node)) return namesLanguage(node) ? [] : node.children;
  if (ts.isJsxAttribute(node) && node.initializer) {
    return READ_ATTRIBUTE.test(node.name.getText()) ? [node.initializer] : [];
  }
  // As in `slotProps={{ input: { "aria-label": … } }}`.
  if (ts.isPropertyAssignment(node) && node.name.getText() === '"aria-label"') {
    return [node.initializer];
  }
  return [];
}

/** `<b lang="en">English</b>` is meant to stay as it is. */
function namesLanguage({ openingElement }: ts.JsxElement): boolean {
  return openingElement.attributes.properties.some(
    (attribute) => attribute.name?.getText() === "lang",
  );
}

/** Whatever the expression may come to: `a ? b : c` gives `b` and `c`. */
function outcomesOf(node: ts.Node): ts.Node[] {
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node)) {
    return node.expression ? outcomesOf(node.expression) : [];
  }
  if (ts.isConditionalExpression(node)) {
    return [node.whenTrue, node.whenFalse].flatMap(outcomesOf);
  }
  if (!ts.isBinaryExpression(node)) return [node];
  const yields = ["&&", "||", "??", "+"].includes(node.operatorToken.getText());
  return yields ? [node.left, node.right].flatMap(outcomesOf) : [];
}

/** An address or a code, such as `example.com` or `CWE-79`, is not a word. */
function hasWords(text: string): boolean {
  return text
    .replace(NAMES, "")
    .split(/\s+/)
    .some((token) => /^[("“]?[A-Za-z][a-z'’-]+[)"”.,:;!?…]*$/.test(token));
}
