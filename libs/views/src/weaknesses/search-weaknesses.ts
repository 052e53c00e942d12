import { WEAKNESSES } from "@ronda/domain";

const wordsOf = (text: string) =>
  text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The id that `cwe 79`, `CWE-079` or just `79` stands for. */
export function typedWeakness(text: string): string | undefined {
  const [, number] =
    /^(?:cwe[\s:_-]*)?0*([1-9]\d{0,4})$/i.exec(text.trim()) ?? [];
  return number && `CWE-${number}`;
}

/**
 * The ids whose words, in any language, start with every word typed: `rce`
 * finds code execution, not "resource". A typed id leads, named by us or not.
 */
export function searchWeaknesses(text: string): string[] {
  const typed = typedWeakness(text);
  const wanted = wordsOf(typed ?? text);
  const found = Object.entries(WEAKNESSES)
    .filter(([id, names]) => {
      const words = wordsOf([id, ...Object.values(names)].join(" "));
      return wanted.every((start) =>
        words.some((word) => word.startsWith(start)),
      );
    })
    .map(([id]) => id);
  return typed ? [...new Set([typed, ...found])] : found;
}
