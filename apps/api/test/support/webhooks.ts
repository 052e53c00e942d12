import { WEBHOOK_EVENTS } from "@ronda/domain";
import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { ok } from "./client";

export const WEBHOOK = "/integration/company/webhook";
const HOST = "receiver.test";

export const logOf = async (client, { _id }) =>
  (
    await ok(
      client.get(
        `/integration/company/delivery/list/${_id}?sort=created_at&limit=100`,
      ),
    )
  ).delivery;

export const replay = (client, { _id }) =>
  client.post(`/integration/company/delivery/replay/${_id}`);

/** Gives what adds a webhook with a path of its own on a server of the lab's. */
export async function openReceiver(world, lab) {
  const hooks = new Map();
  const site = await lab.https(
    async (request, response) => {
      const hook = hooks.get(request.url);
      hook.requests.push({
        headers: request.headers,
        body: await text(request),
      });
      hook.answer(request, response);
    },
    { names: [HOST] },
  );
  world.dns.set(HOST, { A: ["127.0.0.1"] });

  return async (client, fields = {}) => {
    const token = randomUUID();
    const url = `https://${HOST}:${site.port}/${token}`;
    const { webhook, secret } = await ok(
      client.post(`${WEBHOOK}/create`, {
        name: "Tracker",
        url,
        events: WEBHOOK_EVENTS,
        ...fields,
      }),
    );
    const hook = {
      ...webhook,
      secret,
      token,
      requests: [],
      answer: (_, response) => response.end("ok"),
      act: (verb, by = client) =>
        ok(by.post(`${WEBHOOK}/${verb}/${webhook._id}`)),
      read: async (by = client) =>
        (await ok(by.get(`${WEBHOOK}/detail/${webhook._id}`))).webhook,
      /** All that it has received, once the jobs have run. */
      async heard() {
        expect(await world.runJobs()).toEqual([]);
        return hook.requests.map(({ body }) => JSON.parse(body));
      },
    };
    hooks.set(`/${token}`, hook);
    return hook;
  };
}
