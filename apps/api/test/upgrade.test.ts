import { richTextOf } from "@ronda/domain";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { hashPassword } from "../src/modules/accounts/passwords";
import { watchClocks } from "../src/modules/clocks/watch-clocks";
import { completeFindings } from "../src/modules/findings/complete-findings";
import { settleAllArrears } from "../src/modules/funds/settle-arrears";
import { openForServing } from "../src/modules/installation/open-installation";
import { openEmbedded } from "../src/platform/database/embedded";
import { openPostgres } from "../src/platform/database/postgres";
import { auditOf, inviteTo, newAddress, signIn } from "./support/accounts";
import { faultsIn } from "./support/books";
import { checklistsOf } from "./support/checklists";
import { ok } from "./support/client";
import { complete, engagementOf } from "./support/engagements";
import { certify, publish, trySummarise } from "./support/final-reports";
import { incomeOf, read, REPORT, VECTORS } from "./support/findings";
import { configure, fundsOf, invoice, receive } from "./support/money";
import { newsOf, PROGRAM, readProgram } from "./support/programs";
import { createWorld, MIGRATIONS, PASSWORD } from "./support/world";

/** Rows as they were written under the first two migrations. */
async function writeEarlyData({ RONDA_DATA_DIR, DATABASE_URL }) {
  const folder = join(RONDA_DATA_DIR, "early-migrations");
  const journalPath = join(folder, "meta/_journal.json");
  await cp(MIGRATIONS, folder, { recursive: true });
  const journal = JSON.parse(await readFile(journalPath, "utf8"));
  await writeFile(
    journalPath,
    JSON.stringify({ ...journal, entries: journal.entries.slice(0, 2) }),
  );

  const database = await (DATABASE_URL
    ? openPostgres(DATABASE_URL, folder)
    : openEmbedded(RONDA_DATA_DIR, folder));
  const id = (digit) => `'10000000-0000-4000-8000-00000000000${digit}'`;
  const [company, role, owner, guardian, program, version, asset, finding] = [
    1, 2, 3, 4, 5, 6, 7, 8,
  ].map(id);
  const [hash, text] = [await hashPassword(PASSWORD), `'{"blocks":[]}'`];
  const payload = `'${JSON.stringify(richTextOf("kentongan\0"))}'`;
  const long = "'2026-01-05T09:00+07'";
  await database.runScript(`
    insert into companies (id, name, created_at) values (${company}, 'PT Lama', now());
    insert into company_roles values (${role}, ${company}, 'Owner', '[{"application":"ronda","module":"*","action":"*"}]');
    insert into users (id, role, email, password_hash, full_name, company_id, company_role_id, is_email_verified, created_at) values
      (${owner}, 'company', 'owner@ronda.test', '${hash}', 'Pak Lama', ${company}, ${role}, true, now()),
      (${guardian}, 'guardian', 'guardian@ronda.test', '${hash}', 'Bu Awal', null, null, true, now());
    insert into programs (id, reference, company_id, type, status, is_private, triage_by, version, created_at)
      values (${program}, 'PRG-1', ${company}, 'vdp', 'open', false, 'company', 1, now());
    insert into program_versions values (${version}, ${program}, 1, 'Lama', '', null, 0, ${text}, ${text}, now());
    insert into assets values (${asset}, ${company}, 'lama.example', 'web', now());
    insert into program_scopes (version_id, asset_id, position, name, asset_type) values (${version}, ${asset}, 0, 'lama.example', 'web');
    insert into findings (id, reference, program_id, company_id, version_id, asset_id, reporter_id, title, target_url, severity, content, impact, remediation, status, is_shared, created_at, submitted_at, status_changed_at)
      values (${finding}, 'RND-1', ${program}, ${company}, ${version}, ${asset}, ${guardian}, 'Old finding', '', 'none', ${text}, ${text}, ${text}, 'submit', true, now(), now(), now());
    insert into finding_events (finding_id, author_id, comment, created_at) values (${finding}, ${guardian}, ${text}, now());
    insert into findings (id, reference, program_id, company_id, version_id, asset_id, reporter_id, title, target_url, severity, content, impact, remediation, status, is_shared, created_at, submitted_at, status_changed_at)
      values (${id(9)}, 'RND-2', ${program}, ${company}, ${version}, ${asset}, ${guardian}, 'Neglected', '', 'none', ${payload}, ${text}, ${text}, 'submit', true, ${long}, ${long}, ${long});
    insert into finding_participants values (${id(9)}, ${guardian}, 100);
    insert into finding_events (finding_id, author_id, change, created_at)
      values (${id(9)}, ${guardian}, '{"action":"submit","from":"draft","to":"submit","reject_reason":null,"note":null,"rescored":null,"granted":null}', ${long});
    insert into notifications (user_id, finding_id, message, created_at) values (${owner}, ${finding}, '{"type":"finding_comment","author":"Bu Awal"}', now());
    insert into audit_entries (action, actor_id, company_id, subject_id, details, created_at)
      values ('finding.submit', ${guardian}, ${company}, ${finding}, '{"from":"draft","to":"submit","granted":null}', now());
  `);
  const [bounty, terms, earner, unpaid, funding, reward] = [..."abcdef"].map(
    id,
  );
  const platform = "'00000000-0000-0000-0000-000000000000'";
  await database.runScript(`
    insert into users (id, role, email, password_hash, full_name, is_email_verified, created_at)
      values (${earner}, 'guardian', 'earner@ronda.test', '${hash}', 'Mas Sabar', true, now());
    insert into programs (id, reference, company_id, type, status, is_private, triage_by, version, created_at)
      values (${bounty}, 'PRG-2', ${company}, 'bbp', 'open', false, 'staff', 1, now());
    insert into program_versions values (${terms}, ${bounty}, 1, 'Berhadiah', '', null, 100000, ${text}, ${text}, now());
    insert into program_scopes (version_id, asset_id, position, name, asset_type) values (${terms}, ${asset}, 0, 'lama.example', 'web');
    insert into findings (id, reference, program_id, company_id, version_id, asset_id, reporter_id, title, target_url, cvss_string, cvss_score, severity, content, impact, remediation, status, is_shared, created_at, submitted_at, status_changed_at)
      values (${unpaid}, 'RND-3', ${bounty}, ${company}, ${terms}, ${asset}, ${earner}, 'Unpaid', '', '${VECTORS[7.5]}', 7.5, 'high', ${text}, ${text}, ${text}, 'validate-success', true, now(), now(), now());
    insert into finding_participants values (${unpaid}, ${earner}, 100);
    insert into ledger_accounts values ('bank', ${platform}, 'rupiah', 0), ('budget', ${bounty}, 'rupiah', 1), ('arrears', ${bounty}, 'rupiah', -1), ('owed', ${earner}, 'rupiah', 1);
    insert into ledger_entries (id, kind, finding_id, actor_id, created_at)
      values (${funding}, 'funding', null, ${owner}, now()), (${reward}, 'reward', ${unpaid}, ${owner}, now());
    insert into ledger_lines values
      (${funding}, ${platform}, 'bank', -1000000), (${funding}, ${bounty}, 'budget', 1000000),
      (${reward}, ${bounty}, 'arrears', -1875000), (${reward}, ${earner}, 'owed', 1875000);
  `);
  const [pentest, rules] = [crypto.randomUUID(), crypto.randomUUID()].map(
    (uuid) => `'${uuid}'`,
  );
  await database.runScript(`
    insert into programs (id, reference, company_id, type, status, is_private, triage_by, version, created_at)
      values (${pentest}, 'PRG-3', ${company}, 'cpp', 'open', true, 'staff', 1, now());
    insert into program_versions values (${rules}, ${pentest}, 1, 'Uji Lama', '', null, 0, ${text}, ${text}, now());
    insert into program_scopes (version_id, asset_id, position, name, asset_type) values (${rules}, ${asset}, 0, 'lama.example', 'web');
    insert into program_members values (${pentest}, ${earner}, 'accepted', now());
  `);
  await database.close();
}

const world = await createWorld({}, { isDemo: true, prepare: writeEarlyData });
const as = (name) =>
  world.holderOf(signIn(world, { email: `${name}@ronda.test` }));

test("an early owner gains the built-in roles, and can run a team", async () => {
  const owner = await as("owner");
  const { role } = await ok(owner.get("/user/company/role/list"));
  expect(
    role.map(({ built_in, member_count }) => [built_in, member_count]),
  ).toEqual([
    ["owner", 1],
    ["manager", 0],
    ["viewer", 0],
  ]);
  await ok(inviteTo(owner, "Viewer", newAddress()));
  expect(await auditOf(owner, "category=status")).toMatchObject([
    { title: "Finding submitted", subject: { name: "RND-1" } },
  ]);
});

test("an early program keeps its triager, and its findings gain search, receipts and clocks, quietly", async () => {
  const counts = [];
  for (let start = 0; start < 2; start++)
    await completeFindings(world.ctx, (count) => counts.push(count));
  expect(counts).toEqual([3]);
  await watchClocks(world.ctx);
  const owner = await as("owner");
  const [row] = (
    await ok(owner.get(`${REPORT}/list?search=kentongan&q=overdue=true`))
  ).bugbountyprogramreport;
  expect(await read(owner, row)).toMatchObject({
    program: { triage_by: "company" },
    clock: { kind: "first_response", due_at: "2026-01-06T02:00:00.000Z" },
    revisions: [{ number: 1, created_at: "2026-01-05T02:00:00.000Z" }],
  });
  expect(await newsOf(owner)).toEqual(["Bu Awal commented"]);
  expect(await readProgram(await as("guardian"), row.program)).toMatchObject({
    is_private: false,
    is_following: true,
    accepts_anonymous: false,
    allowed_actions: expect.arrayContaining(["read_versions"]),
  });
});

test("an early notification keeps its author until they delete their account", async () => {
  const titleOf = async () =>
    (await ok((await as("owner")).get("/user/notification")))
      .usernotification[0].title;
  expect(await titleOf()).toBe("Bu Awal commented");
  await ok(
    (await as("guardian")).post("/user/data/delete", {
      current_password: PASSWORD,
    }),
  );
  expect(await titleOf()).toBe("Deleted user commented");
});

test("an early owed reward holds its program, and is paid with no fee or tax that came later", async () => {
  await settleAllArrears(world.ctx);
  const [owner, admin] = [await as("owner"), await world.user("admin")];
  await configure(admin, { fee_rate: 20, withholding_rate: 2 });
  const { programs } = await fundsOf(owner, owner.me.company._id);
  expect(programs).toMatchObject([
    { status: "hold", allocated: 1_000_000, shortfall: 875_000 },
  ]);

  await ok(
    receive(admin, await invoice(owner, 875_000, { program: programs[0]._id })),
  );
  expect(await incomeOf(await as("earner"))).toMatchObject({
    total_balance: 1_875_000,
    total_owed: 0,
  });
  expect(await faultsIn(world)).toEqual([]);
});

test("an early pentest gains its checklist, and ends with no fee, and with a report and a certificate", async () => {
  const [earner, admin] = [await as("earner"), await world.user("admin")];
  const [program] = (await ok(earner.get(`${PROGRAM}/list?q=type=cpp`)))
    .bugbountyprogram;
  expect(await engagementOf(earner, program)).toMatchObject({
    stage: "testing",
    team: [{ fee: 0 }],
  });
  expect(await checklistsOf(earner, program)).toHaveLength(1);
  await complete(admin, program);
  await ok(trySummarise(admin, program, "Nothing was found."));
  expect((await publish(admin, program)).number).toBe(1);
  expect((await certify(admin, program)).status).toBe("valid");
  expect(await faultsIn(world)).toEqual([]);
});

test("early data was the demo's, so it is never served as real", async () => {
  const { ctx } = world;
  await ctx.db.execute("delete from installation");
  const serving = openForServing({
    ...ctx,
    config: { ...ctx.config, isDemo: false },
  });
  await expect(serving).rejects.toThrow("holds the demo's data");
});
