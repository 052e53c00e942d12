import { MAX_TEMPLATE_BYTES } from "@ronda/contract";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { invalidIn, ok, refusalOf } from "./support/client";
import { complete } from "./support/engagements";
import { attaching, comment, findingAt } from "./support/findings";
import { createWorld } from "./support/world";

const TEMPLATE = "/reference/internal/template";
const MAIN = "word/document.xml";

const world = await createWorld();
const [admin, guardian] = [
  await world.user("admin"),
  await world.user("guardian"),
];
const company = await world.company();
const engagement = () =>
  world.program(company, {
    type: "cpp",
    isPrivate: true,
    members: [guardian],
    budget: 0,
  });
const program = await engagement();

const listed = async () =>
  (await ok(admin.get(`${TEMPLATE}/detail/bugbounty-template-export-report`)))
    .data;
const [standard] = await listed();
const { bytes: starter } = await admin.get(`${TEMPLATE}/download/default`);

/** The default, with one paragraph in place of its body. */
function templateOf(text) {
  const files = unzipSync(starter);
  const body = `<w:body><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:body>`;
  return zipSync({
    ...files,
    [MAIN]: strToU8(
      strFromU8(files[MAIN]).replace(/<w:body>.*<\/w:body>/s, body),
    ),
  });
}

const upload = (bytes, name = "Auditor.docx", fields?) =>
  admin.sendFile(`${TEMPLATE}/create`, bytes, name, fields);
const storedFiles = () => readdir(join(world.settings.RONDA_DATA_DIR, "files"));

const generate = (body = {}, { _id } = program, client = admin) =>
  client.post(`/bugbounty/internal/program/generate-report/${_id}`, {
    url: standard.url,
    ...body,
  });

async function textOf(request) {
  const { status, bytes } = await request;
  expect(status).toBe(200);
  return strFromU8(unzipSync(bytes)[MAIN]).replace(/<[^>]*>/g, "");
}

describe("an export", () => {
  test("is a Word file with the findings, their pictures and the form, and no internal note", async () => {
    const cast = { guardian, admin, company, program };
    const picture = await readFile(
      new URL("../src/demo/specimen-card.png", import.meta.url),
    );
    const { data: file } = await ok(guardian.upload(picture, "proof.png"));
    const finding = await findingAt("patch", cast, {
      title: "Orders leak",
      content: attaching(file),
    });
    await ok(comment(admin, finding, "Between ourselves", { internal: true }));
    await findingAt("reject", cast, { title: "Mere noise" });

    const answer = await generate({ form: { author: "Ayu Lestari" } });
    expect(answer.headers).toMatchObject({
      "content-type":
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
      "content-disposition": 'attachment; filename="Generated-Document.docx"',
    });
    const text = await textOf(answer);
    for (const shown of [
      "Orders leak",
      "Mere noise",
      "AuthorAyu Lestari",
      "proof.png",
    ])
      expect(text).toContain(shown);
    const files = unzipSync(answer.bytes);
    expect(picture.equals(files["word/media/evidence1.png"])).toBe(true);
    expect(
      Buffer.concat(Object.values(files)).includes("Between ourselves"),
    ).toBe(false);

    const chosen = await textOf(generate({ language: "id", rejected: "omit" }));
    expect(chosen).toContain("Ringkasan Eksekutif");
    expect(chosen).not.toContain("Mere noise");
  });

  test.each([undefined, null, ""])(
    "needs no certificate (%j)",
    async (certificate_id) => {
      expect(await textOf(generate({ certificate_id }))).not.toContain(
        "Certificate",
      );
    },
  );

  test("cites only a valid certificate of its own engagement", async () => {
    const finished = await complete(admin, await engagement());
    const issued = admin.post("/certificate/internal/create", {
      program: finished._id,
      name: "Toko 2030",
    });
    const { _id: certificate_id, number } = (await ok(issued)).certificate;

    expect(await textOf(generate({ certificate_id }, finished))).toContain(
      number,
    );
    expect(await invalidIn(generate({ certificate_id }))).toEqual([
      "certificate_id",
    ]);
    await ok(
      admin.post(`/certificate/internal/revoke/${certificate_id}`, {
        reason: "Issued in error",
      }),
    );
    expect(await invalidIn(generate({ certificate_id }, finished))).toEqual([
      "certificate_id",
    ]);
  });

  test.each([
    "https://files.example/a.docx",
    standard.url.replace("default", randomUUID()),
  ])("takes only a listed url (%#)", async (url) =>
    expect(await invalidIn(generate({ url }))).toEqual(["url"]),
  );

  test("is for admins, and for pentests", async () => {
    for (const client of [company, guardian, await world.user("finance")])
      expect(await refusalOf(generate({}, program, client))).toBe(
        "403 forbidden",
      );
    expect(await refusalOf(generate({}, await world.program(company)))).toBe(
      "403 forbidden",
    );
    expect(await refusalOf(generate({}, { _id: randomUUID() }))).toBe(
      "404 not_found",
    );
  });
});

describe("templates", () => {
  test("the default's form is what its file asks for", async () => {
    const { fields } = await world.ctx.printer.checkTemplate(starter);
    expect(Object.keys(standard.form)).toEqual(fields);
    expect(fields).toEqual([
      "author",
      "start_date",
      "end_date",
      "client_name",
      "client_phone",
      "client_email",
    ]);
  });

  test("one is uploaded, used, replaced, renamed and deleted, and leaves no file", async () => {
    await world.runJobs();
    const before = await storedFiles();
    const { template } = await ok(
      upload(templateOf("{company}, order {form.po}")),
    );
    const { _id, url } = template;
    expect(template).toMatchObject({ title: "Auditor", form: { po: "" } });
    expect(await listed()).toEqual([standard, template]);
    expect(await textOf(generate({ url, form: { po: "77" } }))).toContain(
      "PT Toko, order 77",
    );

    const replace = (bytes) =>
      admin.sendFile(`${TEMPLATE}/replace/${_id}`, bytes);
    const second = templateOf("Only {name}");
    expect((await ok(replace(second))).template.form).toEqual({});
    expect(await invalidIn(replace(templateOf("{nope}")))).toEqual(["file"]);
    expect(await textOf(generate({ url }))).toContain("Only Toko Bounty");

    await ok(admin.put(`${TEMPLATE}/update/${_id}`, { title: "Bank" }));
    const { bytes, headers } = await admin.get(`${TEMPLATE}/download/${_id}`);
    expect(headers["content-disposition"]).toBe(
      'attachment; filename="Bank.docx"',
    );
    expect(bytes.equals(second)).toBe(true);

    await ok(admin.send("DELETE", `${TEMPLATE}/delete/${_id}`));
    expect(await invalidIn(generate({ url }))).toEqual(["url"]);
    expect(await refusalOf(replace(second))).toBe("404 not_found");
    expect(await world.runJobs()).toEqual([]);
    expect(await storedFiles()).toEqual(before);
  });

  test("an upload names each of its problems, and is not kept", async () => {
    const { status, body } = await upload(
      templateOf("{compny} {finding.title}"),
    );
    expect(status).toBe(422);
    expect(body.errors).toEqual([
      {
        field: "file",
        message: "{compny} is not a known tag. Did you mean {company}?",
      },
      {
        field: "file",
        message: "{finding.title} belongs between {#findings} and {/findings}.",
      },
    ]);
    expect(
      await refusalOf(upload(new Uint8Array(MAX_TEMPLATE_BYTES + 1))),
    ).toBe("413 too_large");
    expect(
      await invalidIn(upload(starter, "a.docx", { title: "x".repeat(101) })),
    ).toEqual(["title"]);
    expect(await listed()).toEqual([standard]);
  });
});
