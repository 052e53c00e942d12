import type { MarkedText } from "@ronda/domain";
import type { ReactNode } from "react";
import { ChunkedText } from "./chunked-text";
import { CHUNK_LENGTH } from "./chunks";
import { Scroller } from "./scroller";
import { useTexts } from "./texts";

const MOST_LINES = 200;

/** The text of a paragraph, heading, list item or cell. */
export function InlineText({ text, marks }: MarkedText) {
  const content = <ChunkedText text={text} marks={marks} />;
  const long =
    text.length > CHUNK_LENGTH || text.split("\n").length > MOST_LINES;
  return long ? <LongText>{content}</LongText> : content;
}

function LongText({ children }: { children: ReactNode }) {
  const t = useTexts();
  return (
    <Scroller component="span" label={t("longText")}>
      {children}
    </Scroller>
  );
}
