// The baseline of the findings list: no session, access rule, count or schema.
import Fastify from "fastify";
import pg from "pg";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

const PAGE = `
  select f.id as _id, f.reference, f.title, f.status, f.resolution, f.reject_reason,
    f.needs_info, f.weakness, f.cvss_string, f.cvss_score, f.severity, f.revision,
    f.created_at, f.submitted_at, f.status_changed_at,
    f.program_id, v.name as program, v.number as version, v.base_price, c.name as company,
    f.asset_id, s.name as asset, s.asset_type,
    f.reporter_id, u.full_name, u.username, u.photo
  from findings f
    join program_versions v on v.id = f.version_id
    join companies c on c.id = f.company_id
    left join program_scopes s on s.version_id = f.version_id and s.asset_id = f.asset_id
    left join users u on u.id = f.reporter_id
  where f.company_id = $1 and f.is_shared
  order by f.created_at desc, f.id desc limit 10`;

const app = Fastify().get("/:company", async ({ params }) => {
  const { company } = /** @type {{ company: string }} */ (params);
  return { data: (await pool.query(PAGE, [company])).rows };
});

process.on("disconnect", () => process.exit());
process.send?.(await app.listen({ host: "127.0.0.1", port: 0 }));
