import type { Localized } from "@ronda/domain";
import { distance } from "fastest-levenshtein";
import type { Use } from "./compile-template";
import { excerpt } from "./problems";
import { spellingOf, TAGS, type Tag } from "./tags";

/** The two names that are left out mean something to every JavaScript object. */
const FORM_FIELD = /^form\.(?!constructor$|prototype$)([a-z][a-z\d_]{0,39})$/;

const SIGNS = { text: "", block: "@", section: "#", absence: "^" };

export const formFieldOf = ({ name }: Use) => FORM_FIELD.exec(name)?.[1];

export function problemWith(use: Use): Localized | undefined {
  const { name, as, inside } = use;
  const typed = `{${SIGNS[as]}${excerpt(name)}}`;
  const tag: Pick<Tag, "kind" | "within"> | undefined = formFieldOf(use)
    ? { kind: "text" }
    : TAGS.get(name);
  if (!tag) return unknown(typed, use);
  const { kind, within } = tag;

  if ((as === "text" || as === "block") && as !== kind)
    return {
      en: `Write ${typed} as ${spellingOf(name, tag)}.`,
      id: `Tulis ${typed} sebagai ${spellingOf(name, tag)}.`,
    };
  if (within && !inside.includes(within))
    return {
      en: `${typed} belongs between {#${within}} and {/${within}}.`,
      id: `${typed} harus berada di antara {#${within}} dan {/${within}}.`,
    };
  if (kind === "list" && inside.includes(name))
    return {
      en: `${typed} cannot stand inside another {#${name}}.`,
      id: `${typed} tidak boleh berada di dalam {#${name}} lain.`,
    };
  if (as === "block" && !use.isInBody)
    return {
      en: `${typed} cannot stand in a header, footer or footnote.`,
      id: `${typed} tidak boleh berada di header, footer, atau catatan kaki.`,
    };
}

function unknown(typed: string, use: Use): Localized {
  if (/^form\./i.test(use.name))
    return {
      en: `${typed} cannot be a form field. Name it with up to 40 small letters, digits and _, as in {form.client_name}.`,
      id: `${typed} tidak dapat menjadi kolom formulir. Gunakan paling banyak 40 huruf kecil, angka, dan _, seperti {form.client_name}.`,
    };
  const near = nearestTo(use);
  return {
    en: `${typed} is not a known tag.${near ? ` Did you mean ${near}?` : ""}`,
    id: `Tag ${typed} tidak dikenal.${near ? ` Mungkin maksud Anda ${near}?` : ""}`,
  };
}

/** By the whole name, or by what follows its dot, among the tags that fit there first. */
function nearestTo({ name, inside }: Use): string | undefined {
  const typed = excerpt(name).toLowerCase();
  const [nearest] = Array.from(TAGS, ([known, tag]) => {
    const slips = Math.min(
      distance(typed, known),
      distance(typed, known.replace(/.*\./, "")),
    );
    const fits = !tag.within || inside.includes(tag.within);
    return { known, tag, slips, rank: slips + (fits ? 0 : 0.5) };
  })
    .filter(({ slips }) => slips <= Math.min(3, Math.ceil(typed.length / 3)))
    .sort((a, b) => a.rank - b.rank);
  return nearest && spellingOf(nearest.known, nearest.tag);
}
