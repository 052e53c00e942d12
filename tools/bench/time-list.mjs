import autocannon from "autocannon";
import { deepStrictEqual } from "node:assert";
import { fork } from "node:child_process";
import { once } from "node:events";
import { clientOf, loginOf } from "./demo-server.mjs";
import { median, rounded, verdict } from "./statistics.mjs";
import { OWNER } from "./time-reads.mjs";

const LEAST_SHARE = 0.3;
const ROUNDS = 3;
const LIST = "/bugbounty/company/program/report/list";

/**
 * A company's first page of findings, in turns with the bare route.
 *
 * @param {string} url
 * @param {string} DATABASE_URL
 */
export async function timeList(url, DATABASE_URL) {
  const bare = fork(new URL("bare-list.mjs", import.meta.url), {
    env: { DATABASE_URL },
  });
  const [bareUrl] = await once(bare, "message");
  const { data } = clientOf(url, OWNER);
  const { access_token } = await data("/user/auth/sign-in", loginOf(OWNER));
  const { company } = await data("/user/auth/me");
  const ronda = {
    url: `${url}/api${LIST}`,
    headers: { authorization: `Bearer ${access_token}` },
  };
  const baseline = { url: `${bareUrl}/${company._id}` };

  /** @param {{ _id: string }[]} rows */
  const ids = (rows) => rows.map(({ _id }) => _id);
  deepStrictEqual(
    ids((await data(LIST)).bugbountyprogramreport),
    ids((await (await fetch(baseline.url)).json()).data),
  );

  await rateOf(ronda, 5);
  await rateOf(baseline, 5);
  const rounds = [];
  while (rounds.length < ROUNDS)
    rounds.push({ ours: await rateOf(ronda), theirs: await rateOf(baseline) });
  bare.disconnect();

  const share = median(rounds.map(({ ours, theirs }) => ours / theirs));
  return {
    "Ronda, a second": Math.round(median(rounds.map(({ ours }) => ours))),
    "bare, a second": Math.round(median(rounds.map(({ theirs }) => theirs))),
    share: rounded(share, 2),
    target: verdict(share >= LEAST_SHARE),
  };
}

/** @param {import("autocannon").Options} target */
async function rateOf(target, duration = 10) {
  const result = await autocannon({ ...target, connections: 10, duration });
  if (result.errors || result.non2xx)
    throw new Error(`${target.url} failed under load`);
  return result.requests.total / result.duration;
}
