import { visibleText } from "@ronda/domain";
import { useEffect } from "react";

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${visibleText(title)} · Ronda`;
    return () => {
      document.title = "Ronda";
    };
  }, [title]);
}
