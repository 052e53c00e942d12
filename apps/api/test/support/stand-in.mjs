// Stands in for Nmap or Nuclei: it follows the plan beside the script that loads it.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";

const [, self, ...args] = process.argv;
if (args.at(-1).endsWith("-version")) {
  console.error("[INF] Engine Version: v3.4.5");
  process.exit(0);
}

const plan = JSON.parse(readFileSync(`${self}.plan`, "utf8"));
const { env, pid } = process;
const hosts = env.HOSTS_PATH && readFileSync(env.HOSTS_PATH, "utf8");

/** The page through the SOCKS proxy, or the code of the proxy's refusal. */
async function visit([host, port]) {
  const proxy = new URL(args[args.indexOf("-proxy") + 1]);
  const socket = connect(Number(proxy.port), proxy.hostname);
  const ask = async (bytes) => {
    socket.write(bytes);
    return (await once(socket, "data"))[0];
  };
  const to = /^\d/.test(host)
    ? [1, ...host.split(".").map(Number)]
    : [3, host.length, ...Buffer.from(host)];
  await ask(Buffer.of(5, 1, 0));
  const [, code] = await ask(Buffer.of(5, 1, 0, ...to, port >> 8, port & 255));
  const answer = code || String(await ask("GET /template HTTP/1.0\r\n\r\n"));
  socket.destroy();
  return answer;
}

const answers = [];
for (const place of plan.visits ?? []) answers.push(await visit(place));
writeFileSync(
  `${self}.call`,
  JSON.stringify({ args, env, pid, hosts, answers }),
);

process.stderr.write(plan.stderr ?? "");
process.stdout.write((plan.stdout ?? "").repeat(plan.times ?? 1));
process.exitCode = plan.status ?? 0;
if (plan.hangs) setInterval(() => {}, 1000);
