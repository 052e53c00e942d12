import ts from "typescript";
import { literalFaults } from "./literal-faults";
import { localizedFaults } from "./localized-faults";

/** Each text of a source file that would not read in both languages. */
export function textFaults(path: string, code: string): string[] {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true);
  const found: string[] = [];

  function visit(node: ts.Node) {
    const faults = ts.isObjectLiteralExpression(node)
      ? localizedFaults(node)
      : literalFaults(node);
    for (const fault of faults) {
      const at = file.getLineAndCharacterOfPosition(fault.node.getStart());
      found.push(`${path}:${at.line + 1}: ${fault.message}`);
    }
    ts.forEachChild(node, visit);
  }

  visit(file);
  return found;
}
