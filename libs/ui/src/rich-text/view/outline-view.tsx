import type { Block, List, Outline } from "@ronda/domain";
import { createElement } from "react";
import { Attachment } from "../../upload/attachment";
import type { SignFile } from "../../upload/file-access";
import { CodeView } from "./code-view";
import { InlineText } from "./inline-text";
import { TableView } from "./table-view";
import { useShowMore } from "./use-show-more";

interface Surroundings {
  ranks: Map<Block, number>;
  sign: SignFile;
}

export function OutlineView({
  outline,
  ...around
}: Surroundings & { outline: Outline }) {
  return outline.map((node, index) => (
    <NodeView key={index} node={node} {...around} />
  ));
}

function NodeView({
  node,
  ...around
}: Surroundings & { node: Outline[number] }) {
  switch (node.type) {
    case "header":
      return createElement(
        `h${around.ranks.get(node)}`,
        { "data-level": node.data.level },
        <InlineText {...node.data} />,
      );
    case "paragraph":
      return (
        <p>
          <InlineText {...node.data} />
        </p>
      );
    case "code":
      return <CodeView {...node.data} />;
    case "table":
      return <TableView table={node} />;
    case "attaches":
      return <Attachment {...node.data} sign={around.sign} />;
    case "list":
      return <ListView list={node} {...around} />;
  }
}

function ListView({ list, ...around }: Surroundings & { list: List }) {
  const [count, showMore] = useShowMore(list.items.length);
  const items = list.items
    .slice(0, count)
    .map(({ children, ...text }, index) => (
      <li key={index}>
        <p>
          <InlineText {...text} />
        </p>
        <OutlineView outline={children} {...around} />
      </li>
    ));

  return (
    <>
      {list.style === "ordered" ? (
        <ol start={list.start}>{items}</ol>
      ) : (
        <ul>{items}</ul>
      )}
      {showMore}
    </>
  );
}
