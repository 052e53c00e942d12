import type { Token } from "markdown-it";

export interface Branch {
  token: Token;
  children: Branch[];
}

/** Nests the parser's flat list of opening and closing tokens. */
export function treeOf(tokens: Token[]): Branch[] {
  const root: Branch[] = [];
  const open = [root];

  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop();
      continue;
    }
    const branch = { token, children: treeOf(token.children ?? []) };
    open.at(-1)?.push(branch);
    if (token.nesting > 0) open.push(branch.children);
  }
  return root;
}
