import { S3 } from "@aws-sdk/client-s3";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./eventually";

const KEYS = { accessKey: "ronda-access-key", secretKey: "planted-s3-secret" };
const PARTS = ["master", "volume", "filer", "s3"];
const Bucket = "ronda";

async function freePorts(names) {
  const servers = names.map(() => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return Object.fromEntries(names.map((name, at) => [name, ports[at]]));
}

/** A real S3 server on loopback, with an empty bucket. It needs `weed` on PATH. */
export async function startSeaweed() {
  const dir = await mkdtemp(join(tmpdir(), "ronda-seaweed-"));
  const identity = { name: "ronda", credentials: [KEYS], actions: ["Admin"] };
  await writeFile(
    join(dir, "s3.json"),
    JSON.stringify({ identities: [identity] }),
  );
  const ports = await freePorts(
    PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]),
  );
  const options = {
    ...ports,
    dir,
    ip: "127.0.0.1",
    "ip.bind": "127.0.0.1",
    "master.telemetry": false,
    "master.electionTimeout": "1s",
    "master.volumeSizeLimitMB": 1000,
    "volume.max": 20,
    "volume.minFreeSpace": "0",
    "filer.localSocket": join(dir, "filer.sock"),
    s3: true,
    "s3.config": join(dir, "s3.json"),
    "s3.localSocket": join(dir, "s3.sock"),
    "s3.port.iceberg": 0,
  };
  const flags = Object.entries(options).map((pair) => `-${pair.join("=")}`);
  const weed = spawn("weed", ["server", ...flags], {
    cwd: dir,
    env: { PATH: process.env.PATH },
    stdio: "ignore",
  });
  await once(weed, "spawn");
  const closed = once(weed, "close");
  const kill = () => (weed.kill("SIGKILL"), closed);

  const endpoint = `http://127.0.0.1:${ports["s3.port"]}`;
  const client = new S3({
    endpoint,
    region: "us-east-1",
    defaultsMode: "standard",
    forcePathStyle: true,
    credentials: {
      accessKeyId: KEYS.accessKey,
      secretAccessKey: KEYS.secretKey,
    },
  });
  afterAll(async () => {
    client.destroy();
    await kill();
    await rm(dir, { recursive: true });
    // No option moves these.
    for (const part of PARTS)
      await rm(
        `/tmp/seaweedfs-${part}-grpc-${ports[`${part}.port.grpc`]}.sock`,
        { force: true },
      );
  });
  await eventually(() => client.createBucket({ Bucket }));
  await eventually(() => client.putObject({ Bucket, Key: "up", Body: "up" }));
  await client.deleteObject({ Bucket, Key: "up" });

  return {
    kill,
    settings: {
      RONDA_S3_ENDPOINT: endpoint,
      RONDA_S3_BUCKET: Bucket,
      RONDA_S3_ACCESS_KEY_ID: KEYS.accessKey,
      RONDA_S3_SECRET_ACCESS_KEY: KEYS.secretKey,
    },
    unfinished: async () =>
      (await client.listMultipartUploads({ Bucket })).Uploads ?? [],
  };
}
