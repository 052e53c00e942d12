import { createContext } from "react";
import type { Settings } from "../settings";

/** The operator's documentation and terms, from `config.json`. */
export const LinksContext = createContext<Settings["links"]>({});
