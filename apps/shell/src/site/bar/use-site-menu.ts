import { useState } from "react";
import { useLocation } from "react-router-dom";
import type { SiteSection } from "../sections";

type Name = SiteSection["name"];

interface Opened {
  /** The list of sections, which a narrow screen folds behind a button. */
  isListOpen?: boolean;
  section?: Name;
}

/** What is open in the bar. Any navigation closes it. */
export function useSiteMenu() {
  const { key } = useLocation();
  const [seenKey, setSeenKey] = useState(key);
  const [{ isListOpen = false, section }, setOpened] = useState<Opened>({});
  const isOpen = isListOpen || section !== undefined;
  const close = () => setOpened({});

  if (key !== seenKey) {
    setSeenKey(key);
    close();
  }

  return {
    isOpen,
    section,
    close,
    toggleList: () => setOpened({ isListOpen: !isOpen }),
    toggle: (name: Name) =>
      setOpened({ isListOpen, section: name === section ? undefined : name }),
  };
}

export type SiteMenuState = ReturnType<typeof useSiteMenu>;
