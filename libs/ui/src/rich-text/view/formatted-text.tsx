import { isLinkable, visibleText, type Format, type Span } from "@ronda/domain";
import { Fragment, type ReactNode } from "react";

export function FormattedText({ spans }: { spans: Span[] }) {
  return spans.map(({ text, formats }, index) => (
    <Fragment key={index}>
      {formats.reduceRight(wrap, visibleText(text))}
    </Fragment>
  ));
}

function wrap(children: ReactNode, format: Format): ReactNode {
  switch (format.type) {
    case "bold":
      return <strong>{children}</strong>;
    case "italic":
      return <em>{children}</em>;
    case "code":
      return <code>{children}</code>;
    case "link":
      if (!isLinkable(format.href)) return children;
      return (
        <a
          href={format.href}
          title={visibleText(format.href)}
          target="_blank"
          rel="noopener noreferrer nofollow"
        >
          {children}
        </a>
      );
  }
}
