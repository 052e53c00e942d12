import { hash } from "@node-rs/argon2";
import { copierOf, withoutIndexes } from "./bulk-copy.mjs";
import { PASSWORD } from "./demo-server.mjs";

export const FINDINGS_A_COMPANY = 1000;
export const GUARDIANS_A_COMPANY = 20;
/** So many guardians get their notifications too, and hold the sockets. */
export const LISTENERS = 2000;

const MODELS = 100;
/** A company's findings come from the guardians of so many companies. */
const REACH = 5;

/** The same version 4 UUID each time. @param {string[]} parts */
const idOf = (...parts) =>
  `overlay(md5(concat(${parts.join(", ':', ")})) placing '40008' from 13)::uuid`;

/** @param {string} table @param {string[]} columns */
const shifted = (table, ...columns) =>
  Object.fromEntries(
    columns.map((column) => [column, `${table}.${column} - plan.earlier`]),
  );

/**
 * Grows a demo's database to `total` findings. Each new company has the two
 * bounties of the demo's first, and ten copies of a hundred of their findings,
 * with their text, clocks and rewards. Timelines and receipts are left out.
 *
 * @param {import("pg").Client} db
 * @param {number} total
 */
export async function fillMarketplace(db, total) {
  const companies = total / FINDINGS_A_COMPANY;
  await plan(db, companies);
  await copyCompanies(db, companies);
  await withoutIndexes(db, BIG_TABLES, async () => {
    await copyFindings(db);
    await copyRewards(db);
  });
  await db.query("vacuum analyze");
}

const BIG_TABLES = [
  "findings",
  "finding_participants",
  "finding_clocks",
  "finding_texts",
  "ledger_entries",
  "ledger_lines",
  "notifications",
];

/** @param {import("pg").Client} db @param {number} companies */
async function plan(db, companies) {
  const pool = REACH * GUARDIANS_A_COMPANY;
  const guardian = `(c * ${GUARDIANS_A_COMPANY} + (hashint4(n) & 65535) % ${pool}) % ${companies * GUARDIANS_A_COMPANY}`;
  await db.query(`
    set work_mem = '256MB'; set maintenance_work_mem = '1GB';
    create temp table numbers as select generate_series(0, ${companies - 1}) c;
    create temp table bounties as select * from programs
      where type = 'bbp' and status = 'open'
        and company_id = (select company_id from users where email = 'company@ronda.test');
    create temp table models as
      select id, created_at, row_number() over (order by md5(title || status))::int - 1 as place
      from findings
      where program_id in (select id from bounties) and status <> 'draft'
        and id in (select finding_id from finding_participants where share = 100)
      order by place limit ${MODELS};
    create temp table plan as
      select n, c, models.id as model, ${idOf("'finding'", "n")} as id,
        ${guardian} as g, ${idOf("'guardian'", guardian)} as guardian,
        interval '1 second' * (hashint4(-n) & 65535) as earlier
      from generate_series(0, ${companies * FINDINGS_A_COMPANY - 1}) n
        cross join lateral (select n / ${FINDINGS_A_COMPANY} as c) company
        join models on place = n % ${MODELS};
    analyze plan`);
}

/** @param {import("pg").Client} db @param {number} companies */
async function copyCompanies(db, companies) {
  const copy = copierOf(db);
  const own = (/** @type {string[]} */ ...columns) =>
    Object.fromEntries(columns.map((name) => [name, idOf(`t.${name}`, "c")]));
  const company = "(select company_id from bounties limit 1)";
  const versions =
    "(select id from program_versions where program_id in (select id from bounties))";
  // The cheapest that Argon2 takes, since thousands sign in.
  const cheap = await hash(PASSWORD, { memoryCost: 8, timeCost: 1 });
  const password_hash = db.escapeLiteral(cheap);

  await copy("companies", `, numbers where t.id = ${company}`, {
    ...own("id"),
    name: "'Company ' || c",
  });
  await copy(
    "company_roles",
    `, numbers where company_id = ${company}`,
    own("id", "company_id"),
  );
  await copy("users", ", numbers where email = 'company@ronda.test'", {
    ...own("id", "company_id", "company_role_id"),
    email: "'owner-' || c || '@ronda.test'",
    password_hash,
  });
  await copy(
    "assets",
    `, numbers where company_id = ${company}`,
    own("id", "company_id"),
  );
  await copy("programs", ", numbers where id in (select id from bounties)", {
    ...own("id", "company_id"),
    reference: "'PRG-' || upper(left(md5(reference || c), 10))",
  });
  await copy(
    "program_versions",
    `, numbers where id in ${versions}`,
    own("id", "program_id"),
  );
  await copy(
    "program_scopes",
    `, numbers where version_id in ${versions}`,
    own("version_id", "asset_id"),
  );
  await copy(
    "users",
    `, generate_series(0, ${companies * GUARDIANS_A_COMPANY - 1}) g where email = 'guardian@ronda.test'`,
    {
      id: idOf("'guardian'", "g"),
      email: "'guardian-' || g || '@ronda.test'",
      username: "'guardian_' || g",
      full_name: "'Guardian ' || g",
      google_id: "null",
      password_hash,
    },
  );
}

/** @param {import("pg").Client} db */
async function copyFindings(db) {
  const copy = copierOf(db);
  const theirs = "join plan on model = t.finding_id";
  const finding_id = "plan.id";

  // In order of time, so that a company's rows lie scattered as real ones do.
  await copy(
    "findings",
    "join plan on model = t.id order by t.created_at - earlier",
    {
      id: "plan.id",
      reference:
        "'RND-' || upper(lpad(to_hex(n * 2654435761 % 1099511627776), 10, '0'))",
      company_id: idOf("t.company_id", "c"),
      program_id: idOf("t.program_id", "c"),
      version_id: idOf("t.version_id", "c"),
      asset_id: idOf("t.asset_id", "c"),
      reporter_id: "guardian",
      target_url: "target_url || '?trace=' || left(md5(n::text), 12)",
      duplicate_of_id: "null",
      company_assignee_id: "null",
      ...shifted("t", "created_at", "submitted_at", "status_changed_at"),
    },
  );
  await copy("finding_participants", theirs, {
    finding_id,
    user_id: "guardian",
  });
  await copy("finding_clocks", theirs, {
    finding_id,
    ...shifted("t", "started_at"),
  });
  await copy("finding_texts", theirs, {
    finding_id,
    source_id: "case source_id when model then plan.id else source_id end",
  });
  await copy(
    "notifications",
    `${theirs} join findings on findings.id = model and reporter_id = user_id where g < ${LISTENERS}`,
    {
      id: "gen_random_uuid()",
      finding_id,
      user_id: "guardian",
      ...shifted("t", "created_at"),
    },
  );
}

/** Each budget gets what its rewards cost, so the books balance. @param {import("pg").Client} db */
async function copyRewards(db) {
  const copy = copierOf(db);
  const theirs = "join plan on model = t.finding_id";
  const owner = `case when t.owner_id in (select id from users) then guardian
    when t.owner_id in (select id from bounties) then ${idOf("t.owner_id", "c")}
    else t.owner_id end`;

  await db.query("alter table ledger_lines disable trigger balanced");
  await copy("reward_rates", theirs, { finding_id: "plan.id" });
  await copy("ledger_entries", `${theirs} order by t.created_at - earlier`, {
    id: idOf("t.id", "n"),
    finding_id: "plan.id",
    source_id: "null",
    ...shifted("t", "created_at"),
  });
  await copy(
    "ledger_lines",
    "join ledger_entries entry on entry.id = entry_id join plan on model = entry.finding_id order by entry.created_at - earlier",
    { entry_id: idOf("entry_id", "n"), owner_id: owner },
  );
  await db.query(`
    create temp table costs as
      select gen_random_uuid() as id, owner_id, -sum(amount) as cost from ledger_lines
      where kind = 'budget' group by owner_id having sum(amount) < 0;
    insert into ledger_entries (id, kind, created_at)
      select id, 'top_up', now() - interval '400 days' from costs;
    insert into ledger_lines (entry_id, owner_id, kind, amount)
      select id, owner_id, 'budget', cost from costs union all
      select id, bank.owner_id, 'bank', -cost from costs, ledger_accounts bank where kind = 'bank';
    insert into ledger_accounts (kind, owner_id, unit, sign)
      select kind, owner_id, unit, sign
      from (select distinct kind, owner_id from ledger_lines) used
        join (select distinct kind, unit, sign from ledger_accounts) kinds using (kind)
      on conflict do nothing;
    alter table ledger_lines enable trigger balanced`);
}
