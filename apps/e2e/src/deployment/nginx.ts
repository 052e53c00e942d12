import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, readFile, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { delimiter, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { WORKSPACE } from "../production/ronda";
import { expect } from "../support";

/**
 * Runs deploy/nginx from `folder`, which also stands for /srv/ronda. `ports`
 * maps each of its ports to a free one. Gives the function that stops it.
 */
export async function startNginx(
  folder: string,
  ports: Record<number, number>,
) {
  const own = join(folder, "nginx");
  await cp(join(WORKSPACE, "deploy/nginx"), own, { recursive: true });
  const edit = async (name, pattern, replace) => {
    const text = await readFile(join(own, name), "utf8");
    await writeFile(join(own, name), text.replace(pattern, replace));
  };
  await edit("nginx.conf", /\/(run|var\/l(ib|og)\/nginx)\//g, `${own}/`);
  for (const name of ["portal.conf", "remote.conf"]) {
    await edit(name, /\/srv\/ronda/g, folder);
  }
  await edit("site/upstreams.conf", /420\d/g, (port) => ports[port]);
  await edit("site/listen.conf", "8080", `127.0.0.1:${ports[8080]}`);

  const nginx = spawn(
    "nginx",
    ["-c", join(own, "nginx.conf"), "-g", "daemon off;"],
    {
      // Debian puts it where an ordinary user's PATH does not look.
      env: { PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
      stdio: ["ignore", "ignore", "inherit"],
    },
  );
  await once(nginx, "spawn");
  const closed = once(nginx, "close");
  await expect(() => ask(`http://localhost:${ports[8080]}`, "/")).toPass({
    timeout: 20_000,
  });
  return async () => {
    nginx.kill();
    await closed;
  };
}

/** Sends the path as it is, and gives the body as it was sent. */
export async function ask(origin: string, path: string, headers = {}) {
  const { host, port } = new URL(origin);
  const request = get({
    host: "127.0.0.1",
    port,
    path,
    headers: { host, ...headers },
  });
  const [response] = await once(request, "response");
  return {
    status: response.statusCode,
    headers: response.headers,
    body: await buffer(response),
  };
}
