import { ok } from "./client";

export const PROFILING = "/bugbounty/:role/profiling";

export const ENTRY = {
  kind: "domain",
  value: "toko.example",
  source: "Passive DNS",
  risk: "low",
};

export const tryReport = (guardian, program, fields = {}) =>
  guardian.post(`${PROFILING}/entry/create/${program._id}`, {
    ...ENTRY,
    ...fields,
  });

export const report = async (...args) => (await ok(tryReport(...args))).entry;

export const review = (admin, program, action, entries, more = {}) =>
  admin.post(`${PROFILING}/review/${program._id}`, {
    action,
    entries,
    ...more,
  });
