import { isBlank, type RichText } from "@ronda/domain";
import { richText, type Place } from "../content/rich-text";
import type { Tag, TAGS_BY_LIST } from "../template/tags";

/** What a tag of each kind stands for. A block that is null is left out. */
interface Kinds {
  text: string | number | null | undefined;
  block: { write(place: Place): string } | null;
  list: Values[];
  condition: boolean;
}

export interface Values {
  [name: string]: Kinds["text" | "block" | "condition"] | Values[];
}

type Lists = typeof TAGS_BY_LIST;

/** A tag with no value, or with one of another kind, is a type error. */
export type ValuesIn<List extends keyof Lists> = {
  [Name in keyof Lists[List]]: Kinds[(Lists[List][Name] & Tag)["kind"]];
};

export const rich = (text: RichText, topHeading: number, filesAt?: string) =>
  isBlank(text)
    ? null
    : {
        write: (place: Place) => richText(text, place, { topHeading, filesAt }),
      };
