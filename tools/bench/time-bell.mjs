import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { io } from "socket.io-client";
import { clientOf, loginOf } from "./demo-server.mjs";
import { LISTENERS } from "./marketplace.mjs";
import { percentile, rounded, verdict } from "./statistics.mjs";

const MOST_MS = 250;
const MOST_MEGABYTES = 300;
const COMMENTS = 600;
const COMMENTS_A_SECOND = 10;

/** @typedef {{ url: string, peakMegabytes(): number }} Server */
/** @typedef {{ id: string, account: string, owner: string, finding: string }} Listener */

/**
 * Each guardian holds a socket on one server. Companies comment on their
 * findings through the other, at a steady rate, whether or not it keeps up.
 *
 * @param {Server[]} servers
 * @param {import("pg").Client} db
 */
export async function timeBell(servers, db) {
  const urlOf = (/** @type {number} */ index) =>
    servers[index % servers.length]?.url ?? "";
  const bells = [];
  for (const [index, listener] of (await listenersIn(db)).entries()) {
    const socket = await connect(urlOf(index), listener.account);
    bells.push({ ...listener, socket, otherUrl: urlOf(index + 1) });
  }
  const owners = new Map();
  const chosen = bells.filter((_, index) => index % 3 === 0).slice(0, COMMENTS);
  for (const { owner, otherUrl } of chosen) {
    if (owners.has(owner + otherUrl)) continue;
    const { data } = clientOf(otherUrl, owner);
    await data("/user/auth/me");
    owners.set(owner + otherUrl, data);
  }

  const committed = await watchCommits(db);
  const timings = await Promise.all(
    chosen.map(async ({ id, owner, finding, socket, otherUrl }, index) => {
      await pause((index * 1000) / COMMENTS_A_SECOND);
      const sentAt = performance.now();
      const [rungAt] = await Promise.all([
        nextRing(socket),
        owners.get(owner + otherUrl)(
          `/bugbounty/company/program/report/comment/${finding}`,
          { content: "Thank you. We are looking into it." },
        ),
      ]);
      return { sent: rungAt - sentAt, commit: rungAt - committed.get(id) };
    }),
  );

  const rings = bells.map(({ socket }) => nextRing(socket));
  await notifyAll(db, bells);
  const committedAt = performance.now();
  const together = (await Promise.all(rings)).map((at) => at - committedAt);
  for (const { socket } of bells) socket.close();

  const [commit, sent] = [
    timings.map((t) => t.commit),
    timings.map((t) => t.sent),
  ];
  const memory = Math.max(...servers.map((server) => server.peakMegabytes()));
  return {
    "commit to bell, p95 ms": p95(commit),
    "request to bell, p95 ms": p95(sent),
    [`one commit to all ${bells.length} bells, p95 ms`]: p95(together),
    "peak MB of the larger process": {
      figure: memory,
      target: verdict(memory < MOST_MEGABYTES),
    },
  };
}

/** @param {number[]} times */
function p95(times) {
  const figure = rounded(percentile(times, 0.95));
  return { figure, target: verdict(figure < MOST_MS) };
}

/** @param {import("pg").Client} db @returns {Promise<Listener[]>} */
async function listenersIn(db) {
  const { rows } = await db.query(
    `select guardian.id, 'guardian-' || g as account, finding.*
     from generate_series(0, $1::int - 1) g
       join users guardian on guardian.username = 'guardian_' || g
       cross join lateral (
         select findings.id as finding, split_part(owner.email, '@', 1) as owner
         from findings join users owner using (company_id)
         where reporter_id = guardian.id and is_shared limit 1) finding
     order by g`,
    [LISTENERS],
  );
  return rows;
}

/** @param {string} url @param {string} account */
async function connect(url, account) {
  const signedIn = await fetch(`${url}/api/user/auth/sign-in`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(loginOf(account)),
  });
  const socket = io(`${url}/user`, {
    auth: { token: (await signedIn.json()).data.access_token },
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
  });
  await nextRing(socket.emit("subscribe"));
  return socket;
}

/** @param {import("socket.io-client").Socket} socket */
async function nextRing(socket) {
  // @ts-expect-error It has all that `once` uses of an emitter.
  await once(socket, "notification:list", {
    signal: AbortSignal.timeout(120_000),
  });
  return performance.now();
}

/** PostgreSQL tells every listener of a commit at once. @param {import("pg").Client} db */
async function watchCommits(db) {
  const times = new Map();
  db.on("notification", ({ payload = "" }) =>
    times.set(payload.split(" ")[1], performance.now()),
  );
  await db.query("listen ronda");
  return times;
}

/** Each one's latest notification again. @param {import("pg").Client} db @param {Listener[]} listeners */
function notifyAll(db, listeners) {
  return db.query(
    `with sent as (
       insert into notifications (user_id, finding_id, message, created_at)
       select distinct on (user_id) user_id, finding_id, message, now()
       from notifications where user_id = any($1) order by user_id, created_at desc
       returning user_id)
     select pg_notify('ronda', 'notifications_changed ' || user_id) from sent`,
    [listeners.map(({ id }) => id)],
  );
}
