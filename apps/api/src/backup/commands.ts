import { join } from "node:path";
import { BUILT_APPS } from "../commands/with-data";
import { readConfig } from "../platform/config";
import { openStorage } from "../platform/storage";
import { backUp } from "./back-up";
import { restore } from "./restore";

export async function runBackup(path: string): Promise<void> {
  const config = readConfig(process.env);
  const storage = await openStorage(config);
  const { rows, files, missing } = await backUp(config, storage, path);
  console.log(
    `Wrote ${rows} rows, ${files} files and the keys to ${path}. Whoever reads it can read everything, so protect it.`,
  );
  if (!missing) return;
  console.error(
    `The backup lacks ${missing} files that the database lists and storage does not hold. Check that the storage settings are the server's.`,
  );
  process.exitCode = 1;
}

export async function runRestore(path: string): Promise<void> {
  const config = readConfig(process.env);
  const { rows, files, madeAt } = await restore(
    config,
    await openStorage(config),
    path,
    join(BUILT_APPS, "api", "migrations"),
  );
  console.log(
    `Restored ${rows} rows, ${files} files and the keys, from the backup of ${madeAt}.`,
  );
}
