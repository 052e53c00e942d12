/**
 * Loads alerts straight into the tables: one event and two entities each, over
 * 90 days, with an entity for every ten alerts.
 *
 * @param {import("pg").Client} db
 * @param {string} source
 * @param {number} total
 */
export async function fillAlerts(db, source, total) {
  const entities = Math.ceil(total / 20) * 2;
  /** The same version 4 UUID each time that it is asked for. @type {(kind: string, n: string) => string} */
  const idOf = (kind, n) =>
    `overlay(md5(source.id || '${kind}' || ${n}) placing '40008' from 13)::uuid`;
  /** @type {(count: number, statement: string) => Promise<unknown>} */
  const fill = (count, statement) =>
    db.query(
      `${statement} from alert_sources source, generate_series(0, $2::int - 1) n where source.id = $1`,
      [source, count],
    );
  const host = idOf("entity", `(n * 2 % ${entities})`);
  const address = idOf("entity", `((n / 3 * 2 + 1) % ${entities})`);
  const time = `now() - interval '90 days' * n / ${total}`;

  await fill(
    entities,
    `insert into entities (id, company_id, key, type, value)
     select ${idOf("entity", "n")}, company_id, md5(source.id || 'key' || n),
       case n % 2 when 0 then 'host' else 'ip' end,
       case n % 2 when 0 then 'node-' || n else host('100.64.0.0'::inet + n) end`,
  );
  await fill(
    total,
    `insert into alerts (id, company_id, source_id, group_key, format, rule, title, severity,
       category, status, subject_id, count, first_seen_at, last_seen_at, created_at)
     select ${idOf("alert", "n")}, company_id, source.id, md5(source.id || 'group' || n), 'generic',
       'rule-' || n % 997,
       (array['Failed sign-ins', 'Port scan', 'Changed file', 'Blocked request'])[1 + n % 4] || ', check ' || n % 997,
       case when n % 101 = 0 then 'critical' else (array['low', 'medium', 'high'])[1 + n % 3] end,
       (array['brute_force', 'reconnaissance', 'policy', 'web_attack'])[1 + n % 4],
       case when n % 7 < 2 then 'new' when n % 7 < 5 then 'acknowledged' else 'dismissed' end,
       ${host}, 1, ${time}, ${time}, ${time}`,
  );
  await fill(
    total,
    `insert into alert_events (key, alert_id, occurred_at, original)
     select md5(source.id || 'event' || n), ${idOf("alert", "n")}, ${time}, '{}'`,
  );
  await fill(
    total,
    `insert into alert_entities (alert_id, entity_id)
     select ${idOf("alert", "n")}, unnest(array[${host}, ${address}])`,
  );
  await db.query("vacuum analyze");
}
