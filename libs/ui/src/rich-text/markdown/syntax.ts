/**
 * Ronda's inline Markdown, typed or pasted, is narrower than CommonMark so that
 * payloads survive it: formatting starts only at the start of a word, and
 * underscores, backslashes and entities mean nothing.
 */

/** What may come before an opening `*` or backtick. */
export const BEFORE_OPENING = /[\s([]/;

/** What may come after an opening `*`: not the rest of a glob or a wildcard host. */
export const AFTER_OPENING = /[\p{L}\p{N}"`[(]/u;

/** What may come after a closing `*`. */
export const AFTER_CLOSING = /[\s.,:;!?)\]]/;

/** `[text](address)`, for the addresses that can be links. */
export const LINK =
  /\[([^[\]\n]+)\]\(((?:https?:\/\/|mailto:)(?:[^\s()]|\([^\s()]*\))+)\)/;

export const CODE_LANGUAGE = /^[\w+#.-]{1,30}$/;
