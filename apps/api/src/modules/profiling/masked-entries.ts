import type { ProfilingEntryInput } from "@ronda/contract";
import { maskSecret, maskUrlPasswords, readEntryValues } from "@ronda/domain";
import { invalid } from "../../platform/errors";

/** A shorter one turns up in ordinary words by chance. */
const SHORTEST_SOUGHT = 4;

/** What a guardian typed, as columns. No whole secret goes past here. */
export function maskedEntries(input: ProfilingEntryInput) {
  const { kind, risk } = input;
  const { values, problem } = readEntryValues(kind, input.value);
  if (problem) throw invalid("value", problem);
  const source = maskUrlPasswords(input.source);
  const notes = maskUrlPasswords(input.notes);
  const given = kind === "leaked_account" ? input.secret : "";

  return values.map(({ line, value, secret = given }) => {
    for (const [field, text] of Object.entries({ source, notes })) {
      if (holds(text, secret) || holds(text, given)) throw quoted(field, line);
    }
    const maskedSecret = secret ? maskSecret(secret) : null;
    // Letter case can tell one document's address from another's.
    const key = `${kind} ${kind === "document" ? value : value.toLowerCase()}`;
    return { kind, value, key, maskedSecret, source, risk, notes };
  });
}

function holds(text: string, secret: string): boolean {
  return secret.length >= SHORTEST_SOUGHT && text.includes(secret);
}

/** Masking it in place would let the words around it give it away. */
function quoted(field: string, line: number) {
  return invalid(field, {
    en: `This holds the secret of the account on line ${line}. Take it out: this field is stored as typed.`,
    id: `Isian ini memuat rahasia akun pada baris ${line}. Hapus dahulu, karena kolom ini disimpan apa adanya.`,
  });
}
