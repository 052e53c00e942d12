import type { SurfaceItem } from "@ronda/contract";
import { PlainText } from "@ronda/ui";
import { useTexts } from "./texts";

export function Sources({ sources }: Pick<SurfaceItem, "sources">) {
  const t = useTexts();
  const named = sources.map(({ source, detail }) =>
    detail ? `${t(source)} (${detail})` : t(source),
  );
  return <PlainText>{named.join(", ")}</PlainText>;
}
