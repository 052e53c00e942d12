import Link from "@mui/material/Link";
import { visibleText } from "@ronda/domain";
import { PlainText } from "@ronda/ui";

/** A link only if it is one web address, with nothing hidden in it. */
export function Reference({ children }: { children: string }) {
  const text = <PlainText>{children}</PlainText>;
  const isAddress =
    /^https?:\/\/\S+$/i.test(children) && visibleText(children) === children;

  return isAddress ? (
    <Link href={children} target="_blank" rel="noopener noreferrer">
      {text}
    </Link>
  ) : (
    text
  );
}
