import { sql } from "drizzle-orm";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { requireOwnKeys } from "../modules/installation/key-check";
import type { Config } from "../platform/config";
import { openKeyRing } from "../platform/key-ring";
import { StartupError } from "../platform/startup-error";
import type { Storage } from "../platform/storage";
import { migrationsIn } from "./catalog";
import { connect, hasTable, type Connection } from "./connect";
import { dumpDatabase } from "./dump-database";
import { dumpFilesAndSnapshot } from "./dump-files";
import { FORMAT, type BackupRecord, type Totals } from "./records";
import { writeArchive } from "./write-archive";

interface Outcome extends Totals {
  /** Uploads that the database lists, and storage lacks. */
  missing: number;
}

const LISTED_FILES = sql`select id::text from files
  union all select id::text from kyc_checks where status <> 'refused'
  union all select id::text from final_reports
  union all select file_key::text from report_templates`;

/** Changes nothing, and so can be run by a new release before it has migrated. */
export async function backUp(
  config: Config,
  storage: Storage,
  path: string,
): Promise<Outcome> {
  if (!existsSync(config.keysFile)) {
    throw new StartupError(
      `There are no keys at ${config.keysFile}. Run ronda backup with the server's settings.`,
    );
  }
  const connection = await connect(config);
  const outcome = { rows: 0, files: 0, missing: 0 };

  async function* records(): AsyncGenerator<BackupRecord> {
    const migrations = await migrationsIn(connection);
    yield {
      type: "ronda-backup",
      format: FORMAT,
      made_at: new Date().toISOString(),
      migrations,
      key_ring: await readFile(config.keysFile, "utf8"),
    };
    const { kept, gone } = yield* dumpFilesAndSnapshot(storage, connection);
    if ((await migrationsIn(connection)).length !== migrations.length) {
      throw new StartupError("The database was upgraded meanwhile. Try again.");
    }
    for await (const record of dumpDatabase(connection)) {
      if (record.type === "row") outcome.rows++;
      yield record;
    }
    const uploads = await connection.rows<{ id: string }>(LISTED_FILES);
    outcome.files = kept.size;
    outcome.missing = uploads.filter(({ id }) => !kept.has(id)).length;
    yield { type: "end", gone };
  }

  try {
    await requireInstallation(config, connection);
    await writeArchive(path, records());
    return outcome;
  } finally {
    await connection.close();
  }
}

/** With another installation's keys, a backup would look whole and be useless. */
async function requireInstallation(config: Config, connection: Connection) {
  const [row] = (await hasTable(connection, "public.installation"))
    ? await connection.rows<{ key_check: string }>(
        sql`select key_check from installation`,
      )
    : [];
  if (!row) {
    throw new StartupError(
      "The database holds no data of Ronda's. Run ronda backup with the server's settings.",
    );
  }
  const keys = await openKeyRing(config.keysFile);
  await requireOwnKeys({ config, keys }, row.key_check);
}
