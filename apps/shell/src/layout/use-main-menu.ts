import { useUser } from "@ronda/auth";
import type { Feature } from "@ronda/views";
import { useLocation } from "react-router-dom";
import { currentEntry, entriesFor, sectionsOf } from "./menu";

export function useMainMenu(features: Feature[]) {
  const entries = entriesFor(useUser(), features, "menu");
  const current = currentEntry(entries, useLocation().pathname);
  return { sections: sectionsOf(entries), current };
}
