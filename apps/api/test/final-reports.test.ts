import { jest } from "@jest/globals";
import { plainTextOf, richTextOf } from "@ronda/domain";
import { createHash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { auditOf } from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import { tryCancel } from "./support/engagements";
import {
  download,
  FINAL,
  finalReportOf,
  publish,
  textOfPdf,
  tryPublish,
  trySummarise,
} from "./support/final-reports";
import { attaching, findingAt, move, VECTORS } from "./support/findings";
import { tally, times } from "./support/parallel";
import { createWorld } from "./support/world";

const world = await createWorld({ RONDA_RATE_LIMIT: "off" });
const { printer } = world.ctx;
const admin = await world.user("admin");
const guardian = await world.user("guardian");

async function engagement(summary?) {
  const company = await world.company();
  const program = await world.program(company, {
    type: "cpp",
    isPrivate: true,
    members: [guardian],
    budget: 0,
  });
  if (summary) await ok(trySummarise(admin, program, summary));
  return { company, program, admin, guardian };
}

const storedFiles = () => readdir(join(world.ctx.config.dataDir, "files"));
const numbersIn = async (program) =>
  (await finalReportOf(admin, program)).version.map(({ number }) => number);

afterEach(() => jest.restoreAllMocks());

describe("the executive summary", () => {
  test("a save from an old revision is refused, and loses nothing", async () => {
    const { program } = await engagement();
    const saves = await times(4, (at) =>
      trySummarise(admin, program, `Text ${at}`),
    );
    expect(tally(saves)).toEqual({ 200: 1, 409: 3 });
    const winner = saves.findIndex(({ status }) => status === 200);
    expect((await finalReportOf(admin, program)).draft).toMatchObject({
      content: richTextOf(`Text ${winner}`),
      revision: 1,
    });
  });

  test("it takes no file, and at most 50,000 characters", async () => {
    const { program } = await engagement();
    const { data: file } = await ok(admin.upload("bytes"));
    for (const content of [attaching(file), "x".repeat(50_001)]) {
      expect(await invalidIn(trySummarise(admin, program, content))).toEqual([
        "content",
      ]);
    }
  });

  test("exports give admins the draft, and the company what was published", async () => {
    const { company, program } = await engagement("First words");
    const exported = async (client) => {
      const path = `/bugbounty/:role/program/document/${program._id}`;
      return plainTextOf((await ok(client.get(path))).report.executive_summary);
    };
    expect(await exported(company)).toBe("");

    await publish(admin, program);
    await ok(trySummarise(admin, program, "Second thoughts", 1));
    expect(await exported(admin)).toBe("Second thoughts");
    expect(await exported(company)).toBe("First words");
    expect(await finalReportOf(company, program)).toMatchObject({
      summary: richTextOf("First words"),
      draft: null,
    });
  });

  test("the starting text counts what the report would hold", async () => {
    const cast = await engagement();
    const suggested = async (language) => {
      const path = `${FINAL}/suggestion/${cast.program._id}?language=${language}`;
      return plainTextOf((await ok(admin.get(path))).content);
    };
    expect(await suggested("en")).toContain("no validated finding");

    await findingAt("resolve", cast, { cvss_string: VECTORS[9.8] });
    await findingAt("patch", cast, { title: "Still open" });
    const risk = await findingAt("patch", cast, { cvss_string: VECTORS[0] });
    await move(cast.company, risk, "resolve", {
      reason: "We can live with it",
    });
    await findingAt("reject", cast);
    await findingAt("review", cast);

    expect((await suggested("en")).split("\n").slice(0, 4)).toEqual([
      "PT Toko commissioned the penetration test “Toko Bounty”, which covered 1 target.",
      "The testers reported 3 findings: 1 critical, 1 high and 1 informational. At the time of writing, 1 is fixed, 1 is accepted as a risk and 1 is still open.",
      "We recommend starting with these open findings:",
      "Still open (High, toko.example)",
    ]);
    expect(await suggested("id")).toContain("3 temuan: 1 kritis, 1 tinggi");
  });
});

describe("publishing", () => {
  test("a version keeps its bytes, whatever becomes of the findings", async () => {
    const cast = await engagement("All told, a sound system.");
    const { company, program } = cast;
    const finding = await findingAt("validate", cast, { title: "Doomed one" });
    const first = await publish(admin, program);

    await move(company, finding, "reject", { reason: "informative" });
    await ok(trySummarise(admin, program, "Pendapat kedua.", 1));
    const second = await publish(admin, program, {
      version: 2,
      revision: 2,
      language: "id",
      note: "One finding fell away.",
    });

    const { bytes, headers } = await download(company, first);
    expect(createHash("sha256").update(bytes).digest("hex")).toBe(first.sha256);
    expect(headers["content-disposition"]).toBe(
      `attachment; filename="${program.report_number}-v1.pdf"`,
    );
    const text = await textOfPdf(bytes);
    for (const part of ["Version 1", "a sound system", "Doomed one"])
      expect(text).toContain(part);

    const later = await textOfPdf((await download(company, second)).bytes);
    for (const part of ["Versi 2", "Pendapat kedua"])
      expect(later).toContain(part);
    expect(later).not.toContain("Doomed one");
    expect(await numbersIn(program)).toEqual([2, 1]);
  });

  test("a preview holds the draft and no number, and publishes nothing", async () => {
    const cast = await engagement("Only a draft.");
    await findingAt("reject", cast, { title: "Turned down" });
    const path = `${FINAL}/preview/${cast.program._id}?rejected=include`;
    const text = await textOfPdf((await admin.get(path)).bytes);
    expect(text).toContain("Only a draft.");
    expect(text).toContain("Turned down");
    expect(text).not.toContain("Version 1");
    expect(await numbersIn(cast.program)).toEqual([]);
  });

  test("the draft says how many findings are undecided", async () => {
    const cast = await engagement();
    for (const status of ["draft", "submit", "review", "validate", "patch"])
      await findingAt(status, cast);
    expect((await finalReportOf(admin, cast.program)).draft).toMatchObject({
      untriaged: 2,
      unconfirmed: 1,
    });
  });

  test("it needs the summary that was read, the next number and, later, a note", async () => {
    const { program } = await engagement();
    const refusal = (fields) => refusalOf(tryPublish(admin, program, fields));
    expect(await refusal({ revision: 0 })).toBe("409 no_summary");
    await ok(trySummarise(admin, program, "Words"));
    expect(await refusal({ revision: 0 })).toBe("409 stale");
    expect(await refusal({ version: 2, note: "Skips one" })).toBe("409 stale");

    await publish(admin, program);
    expect(await refusal({})).toBe("409 already_published");
    expect(await invalidIn(tryPublish(admin, program, { version: 2 }))).toEqual(
      ["note"],
    );
  });

  test("of several at once, one is published and one file is kept", async () => {
    const { program } = await engagement("Words");
    const before = await storedFiles();
    const answers = await times(3, () => tryPublish(admin, program));
    expect(tally(answers)).toEqual({ 200: 1, 409: 2 });

    const { version } = await finalReportOf(admin, program);
    const added = (await storedFiles()).filter((key) => !before.includes(key));
    expect(added).toEqual(version.map(({ _id }) => _id));
    expect(added).toHaveLength(1);
  });

  test("an engagement can be cancelled during rendering, which then leaves nothing", async () => {
    const { program } = await engagement("Words");
    const before = await storedFiles();
    const { reportPdf } = printer;
    jest.spyOn(printer, "reportPdf").mockImplementation(async (...args) => {
      await ok(tryCancel(admin, program));
      return reportPdf(...args);
    });

    expect(await refusalOf(tryPublish(admin, program))).toBe("403 forbidden");
    expect(await storedFiles()).toEqual(before);
    expect(await numbersIn(program)).toEqual([]);
  });
});

test("the company's readers are told and may download, which is audited", async () => {
  const { company, program } = await engagement("Words");
  const reader = await world.member(company, ["program:read", "finding:read"]);
  const outsider = await world.member(company, ["program:read"]);
  const version = await publish(admin, program);

  const others = [await world.user("finance"), await world.company()];
  const outcomes = [];
  for (const client of [reader, outsider, guardian, ...others]) {
    const { usernotification } = await ok(client.get("/user/notification"));
    outcomes.push([
      usernotification.some(({ type }) => type === "report_published"),
      (await download(client, version)).status,
    ]);
  }
  expect(outcomes).toEqual([
    [true, 200],
    [false, 403],
    // No such path is served to guardians.
    [false, 404],
    [false, 403],
    [false, 404],
  ]);
  const log = await auditOf(company, "action=program.report_downloaded");
  expect(log).toHaveLength(1);
});
