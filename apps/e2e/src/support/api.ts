import type { APIRequestContext } from "@playwright/test";
import {
  API_PREFIX,
  me,
  signIn,
  type Endpoint,
  type RequestOf,
  type ResponseOf,
} from "@ronda/contract";
import { audienceOf } from "@ronda/domain";
import { credentialsOf, type Account } from "./accounts";

/** Calls an endpoint with JSON, and throws unless it succeeds. */
export type Api = <E extends Endpoint>(
  endpoint: E,
  request?: RequestOf<E>,
) => Promise<ResponseOf<E>>;

/** Signs in, which also leaves the session's cookies in `http`. */
export async function signInAs(http: APIRequestContext, account: Account) {
  const body = credentialsOf(account);
  return (await apiOver(http)(signIn, { body })).access_token;
}

export async function apiFor(http: APIRequestContext, account: Account) {
  const token = await signInAs(http, account);
  const { role } = await apiOver(http, token)(me);
  return apiOver(http, token, audienceOf(role));
}

export function apiOver(
  http: APIRequestContext,
  token?: string,
  role?: string,
): Api {
  return async ({ method, path }, request) => {
    const { params, query, body } = (request ?? {}) as {
      [part: string]: Record<string, string>;
    };
    const url = path.replace(
      /:(\w+)/g,
      (_, name) => params?.[name] ?? `${role}`,
    );
    const response = await http.fetch(API_PREFIX + url, {
      method,
      params: query,
      data: body,
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    if (response.ok()) return (await response.json()).data;
    throw new Error(
      `${method} ${url}: ${response.status()} ${await response.text()}`,
    );
  };
}
