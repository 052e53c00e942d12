import { visibleText } from "@ronda/domain";
import { useEffect } from "react";
import { usePlatformName } from "../texts";

export function useDocumentTitle(title: string): void {
  const name = usePlatformName();

  useEffect(() => {
    document.title = `${visibleText(title)} · ${name}`;
    return () => {
      document.title = name;
    };
  }, [title, name]);
}
