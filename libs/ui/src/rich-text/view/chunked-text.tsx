import { spansOf, type MarkedText } from "@ronda/domain";
import { memo } from "react";
import { CHUNK_LENGTH, chunksOf } from "./chunks";
import { FormattedText } from "./formatted-text";

const SKIPPED_UNTIL_SEEN = {
  display: "block",
  contentVisibility: "auto",
  containIntrinsicBlockSize: "auto 2000px",
} as const;

/**
 * Text of any length. All of it is in the page, where it can be searched, but
 * the browser lays out only the pieces that are scrolled into view.
 */
export const ChunkedText = memo(function ChunkedText(props: MarkedText) {
  const spans = spansOf(props);
  if (props.text.length <= CHUNK_LENGTH) return <FormattedText spans={spans} />;

  return chunksOf(spans).map((chunk, index) => (
    <span key={index} style={SKIPPED_UNTIL_SEEN}>
      <FormattedText spans={chunk} />
    </span>
  ));
});
