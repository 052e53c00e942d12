import type { Reply } from "./prober";

/** Stands for a header or record that is not there. */
export const ABSENT = "—";

/** With no query or path parameter, either of which may hold a session. */
export const addressOf = ({ origin, pathname }: URL) =>
  origin + pathname.replace(/;.*/, "");

export const headerOf = ({ headers }: Reply, name: string) =>
  String(headers[name.toLowerCase()] ?? "");

export const exchange = ({ url, status }: Reply, ...lines: string[]) =>
  [`GET ${addressOf(url)} → ${status}`, ...lines].join("\n");

export const withHeaders = (reply: Reply, ...names: string[]) =>
  exchange(
    reply,
    ...names.map((name) => `${name}: ${headerOf(reply, name) || ABSENT}`),
  );

export const records = (name: string, type: string, values: string[]) =>
  (values.length ? values : [ABSENT])
    .map((value) => `${name} ${type} ${value}`)
    .join("\n");
