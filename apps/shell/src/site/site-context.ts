import type { Site } from "@ronda/contract";
import { DEFAULT_PLATFORM_NAME } from "@ronda/domain";
import { createContext } from "react";

export const DEFAULT_LOGO = "/favicon.svg";

export const DEFAULT_SITE: Site = {
  name: DEFAULT_PLATFORM_NAME,
  logo_url: null,
  offices: [],
  links: {},
};

/** The operator's name, logo, offices and links. */
export const SiteContext = createContext(DEFAULT_SITE);
