import Box from "@mui/material/Box";
import { outlineOf, type Block, type RichText } from "@ronda/domain";
import { memo } from "react";
import type { SignFile } from "../../upload/file-access";
import { PROSE_STYLES } from "../prose-styles";
import { headingRanks } from "./heading-ranks";
import { OutlineView } from "./outline-view";
import { useShowMore } from "./use-show-more";

export interface RichTextViewProps {
  value: RichText;
  sign: SignFile;
  /** The rank of the document's top headings. 3 suits the inside of a `Section`. */
  headingLevel?: 2 | 3 | 4;
}

/** Shows a document. Every part of it is rendered as text, never as markup. */
export const RichTextView = memo(function RichTextView(
  props: RichTextViewProps,
) {
  const { value, sign, headingLevel = 3 } = props;
  const blocks = value.blocks.filter(hasSomethingToShow);
  const outline = outlineOf(blocks);
  const [count, showMore] = useShowMore(outline.length);

  return (
    <Box sx={PROSE_STYLES}>
      <OutlineView
        outline={outline.slice(0, count)}
        ranks={headingRanks(blocks, headingLevel)}
        sign={sign}
      />
      {showMore}
    </Box>
  );
});

function hasSomethingToShow({ data }: Block) {
  return !("text" in data) || data.text !== "";
}
