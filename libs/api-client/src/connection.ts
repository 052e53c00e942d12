import { API_PREFIX } from "@ronda/contract";
import {
  DEFAULT_LANGUAGE,
  isLanguage,
  type Audience,
  type Language,
} from "@ronda/domain";
import i18next from "i18next";
import type { ApiError } from "./api-error";

export interface Credentials {
  token: string;
  /** Who the token acts as. It stays the same across a refresh. */
  identity: string;
  /** What `:role` stands for in a path. */
  audience: Audience;
}

interface Connection {
  baseUrl: string;
  credentials: () => Credentials | undefined;
  /** Replaces a refused token. Resolves to nothing if the session is over. */
  renew: (refusedToken: string) => Promise<Credentials | undefined>;
  /** Hears of each 403, which can mean that the user's rights have changed. */
  noteRefusal: (error: ApiError) => void;
  /** Tells the user of a failure that no page shows. */
  report: (message: string) => void;
}

let current: Connection = {
  baseUrl: API_PREFIX,
  credentials: () => undefined,
  renew: () => Promise.resolve(undefined),
  noteRefusal: () => undefined,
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
