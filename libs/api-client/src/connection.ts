import { API_PREFIX } from "@ronda/contract";
import {
  DEFAULT_LANGUAGE,
  isLanguage,
  type Audience,
  type Language,
} from "@ronda/domain";
import i18next from "i18next";

export interface Credentials {
  token: string;
  /** What `:role` stands for in a path. */
  audience: Audience;
}

interface Connection {
  baseUrl: string;
  credentials: () => Credentials | undefined;
  /** Replaces a refused token. Resolves to nothing if the session is over. */
  renew: (refusedToken: string) => Promise<Credentials | undefined>;
  /** Tells the user of a failure that no page shows. */
  report: (message: string) => void;
}

let current: Connection = {
  baseUrl: API_PREFIX,
  credentials: () => undefined,
  renew: () => Promise.resolve(undefined),
  report: console.error,
};

/** The session and the toasts stand on this library, so the shell hands them in. */
export function connectApi(connection: Connection): void {
  current = connection;
}

export function connection(): Connection {
  return current;
}

export function currentLanguage(): Language {
  return isLanguage(i18next.language) ? i18next.language : DEFAULT_LANGUAGE;
}
