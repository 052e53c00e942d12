import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { PNG } from "./support/accounts";
import { fieldsOf, ok } from "./support/client";
import {
  attaching,
  castOf,
  comment,
  findingAt,
  findingFor,
  move,
  REPORT,
} from "./support/findings";
import { createWorld } from "./support/world";

const world = await createWorld({ RONDA_MAX_EVIDENCE_MB: "6" });
const cast = await castOf(world);
const { guardian, company, admin } = cast;

const MEGABYTE = 1024 * 1024;
const upload = async (client, ...args) =>
  (await ok(client.upload(...args))).data;
const sign = (client, { url }) => client.post("/file/get-signed", { url });
const fetchUrl = (url) => world.visitor.get(url.replace("/api", ""));
const download = async (client, file) =>
  fetchUrl((await ok(sign(client, file))).data);
const stored = () => readdir(join(world.settings.RONDA_DATA_DIR, "files"));

test("a picture is known by its bytes, and comes back whole", async () => {
  const file = await upload(guardian, PNG, "layar 1 – é.txt", {
    type: "text/html",
  });
  expect(file).toMatchObject({
    name: "layar 1 – é.txt",
    content_type: "image/png",
    size: PNG.length,
  });
  const { headers, bytes } = await download(guardian, file);
  expect(headers).toMatchObject({
    "content-type": "image/png",
    "cache-control": "no-store",
  });
  expect(bytes.equals(PNG)).toBe(true);
});

test.each([
  ["page.png", "<html><script>alert(1)</script>"],
  [
    "logo.svg",
    '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>',
  ],
  ['a"\r\nSet-Cookie: x.js', "alert(1)"],
  ["paper.pdf", "%PDF-1.7\n"],
  ["cut.zip", "PK\x03\x04"],
])("%j can only be downloaded", async (name, text) => {
  const { headers, bytes } = await download(
    guardian,
    await upload(guardian, text, name, { type: "image/png" }),
  );
  expect(headers).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": expect.stringMatching(/^attachment; /),
    "content-security-policy": "sandbox; default-src 'none'",
    "x-content-type-options": "nosniff",
  });
  expect(bytes.toString()).toBe(text);
});

test("a file needs its own signature, which lasts five minutes", async () => {
  const [file, other] = [
    await upload(guardian, PNG, "a.png", { isPublic: "true" }),
    await upload(guardian, PNG),
  ];
  const { data: url } = await ok(sign(guardian, file));
  expect((await fetchUrl(file.url)).status).toBe(404);
  expect((await fetchUrl(url.replace(file._id, other._id))).status).toBe(404);
  expect(
    (await fetchUrl(`${file.url}?signature=${await guardian.token()}`)).status,
  ).toBe(404);
  world.wait(280);
  expect((await fetchUrl(url)).status).toBe(200);
  world.wait(21);
  expect((await fetchUrl(url)).status).toBe(404);
});

test("evidence follows its finding, and a note's evidence follows the note", async () => {
  const [proof, log] = [
    await upload(guardian, PNG, "proof.png"),
    await upload(admin, "log"),
  ];
  const who = async (file) =>
    Promise.all(
      [guardian, admin, company].map(
        async (client) => (await sign(client, file)).status,
      ),
    );
  const finding = await findingAt("draft", cast, { impact: attaching(proof) });
  expect(finding.impact.blocks[0].data.file).toMatchObject({
    name: "proof.png",
    content_type: "image/png",
  });

  expect(await who(proof)).toEqual([200, 404, 404]);
  await move(guardian, finding, "submit");
  expect(await who(proof)).toEqual([200, 200, 404]);
  await ok(comment(admin, finding, attaching(log), { internal: true }));
  await move(admin, finding, "review");
  await move(admin, finding, "validate");
  expect(await who(proof)).toEqual([200, 200, 200]);
  expect(await who(log)).toEqual([404, 200, 200]);
});

test("a file taken out of a draft is not shared with it", async () => {
  const file = await upload(guardian, "private");
  const draft = await findingAt("draft", cast, { content: attaching(file) });
  await ok(
    guardian.send(
      "PUT",
      `${REPORT}/update/${draft._id}`,
      findingFor(cast.program),
    ),
  );
  expect((await sign(admin, file)).status).toBe(404);
});

test("nobody can attach another's file, or an outside address", async () => {
  for (const file of [
    await upload(admin, PNG),
    { url: "https://tracker.example/a.png" },
  ]) {
    const answer = await guardian.post(
      `${REPORT}/create`,
      findingFor(cast.program, { content: attaching(file) }),
    );
    expect(fieldsOf(answer)).toEqual(["content"]);
  }
});

test("a file of exactly the limit is taken", async () => {
  expect((await upload(guardian, Buffer.alloc(6 * MEGABYTE))).size).toBe(
    6 * MEGABYTE,
  );
});

const multipart = (body) =>
  guardian.post("/file/create", body, {
    "content-type": "multipart/form-data; boundary=b",
  });
const PART =
  '--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nabc';

test.each([
  [
    "one byte too many",
    () => guardian.upload(Buffer.alloc(6 * MEGABYTE + 1)),
    413,
  ],
  [
    "a declared length past the limit",
    () => multipart(Buffer.alloc(7 * MEGABYTE)),
    413,
  ],
  [
    "a public picture of 5 MB",
    () =>
      guardian.upload(Buffer.concat([PNG], 5 * MEGABYTE), "a.png", {
        isPublic: "true",
      }),
    413,
  ],
  [
    "a public file that is no picture",
    () => guardian.upload("<svg/>", "a.png", { isPublic: "true" }),
    422,
  ],
  ["an empty file", () => guardian.upload(""), 422],
  ["JSON", () => guardian.post("/file/create", {}), 422],
  ["a form with no file", () => multipart("--b--\r\n"), 422],
  ["a form cut short", () => multipart(PART), 400],
  ["two files", () => multipart(`${PART}\r\n${PART}\r\n--b--\r\n`), 400],
])("%s is refused, and leaves nothing behind", async (_, send, status) => {
  const before = await stored();
  expect((await send()).status).toBe(status);
  expect(await stored()).toEqual(before);
});

test("a file with no name is taken", async () => {
  const nameless = PART.replace(
    '; filename="a"',
    "\r\nContent-Type: application/octet-stream",
  );
  expect((await ok(multipart(`${nameless}\r\n--b--\r\n`))).data).toMatchObject({
    name: "file",
    size: 3,
  });
});
