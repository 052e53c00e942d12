import type { EntityName } from "../entity";
import { codePointOf, visibleText } from "../visible-text";

const SAFE_SCHEMES = new Map([
  ["http", "hxxp://"],
  ["https", "hxxps://"],
  ["ftp", "fxp://"],
]);

const withoutDots = (text: string) => text.replaceAll(".", "[.]");

/** Written so that no mail or chat program makes a link of it. `readEntity` reads it back. */
export function defang({ type, value }: EntityName): string {
  switch (type) {
    case "ip":
      return withoutDots(value).replace(":", "[:]");
    case "domain":
      return withoutDots(value);
    case "email":
      return withoutDots(value).replace("@", "[@]");
    case "url":
      return withoutDots(value).replace(
        /^([a-z][a-z\d+-]*):\/\//,
        (_, scheme: string) => SAFE_SCHEMES.get(scheme) ?? `${scheme}[://]`,
      );
    default:
      return value;
  }
}

/** Prose may hold these, but in a name they only make two values look alike. */
const BLANK = /(?! )[\p{Default_Ignorable_Code_Point}\p{White_Space}]/gu;

/** For a screen or a document: defanged, and with every character visible. */
export function shownEntity(entity: EntityName): string {
  return visibleText(defang(entity)).replace(BLANK, codePointOf);
}

const MARK =
  / ?[[({] ?(\.|dot|titik|:\/\/|:|\/\/?|@|at) ?[\])}] ?|\\(\.)| (dot|at(?= [\w-]{1,63} dot )) /gi;
const SPELLED_OUT = new Map([
  ["dot", "."],
  ["titik", "."],
  ["at", "@"],
]);
const HTTP = /^(?:h(?:xx|xt|tx|\*\*|__|\[(?:tt|xx)\])p|hxxx|meow)(?=s?:)/i;
const FTP = /^fxp(?=s?:)/i;

/** Undoes the ways in which analysts make an address harmless. */
export function refang(text: string): string {
  return text
    .replace(MARK, (_, bracketed?: string, escaped?: string, word?: string) => {
      const mark = (bracketed ?? escaped ?? word ?? "").toLowerCase();
      return SPELLED_OUT.get(mark) ?? mark;
    })
    .replace(HTTP, "http")
    .replace(FTP, "ftp");
}

/** Only dots: in a path, anything else in brackets may be what was really asked for. */
export function refangPath(path: string): string {
  return path.replace(/\[\.\]|\(\.\)|\{\.\}|\\\./g, ".");
}

/** `a [.] b` as one word. */
export function closeUpMarks(text: string): string {
  return text.replace(MARK, (mark, bracketed?: string) =>
    bracketed ? mark.replaceAll(" ", "") : mark,
  );
}
