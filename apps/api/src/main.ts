import { program } from "commander";
import { runBackup, runRestore } from "./backup/commands";
import { createAdmin } from "./commands/create-admin";
import { runDemo, runServer, runWorker } from "./commands/run-server";
import { resetTwoFactorByAddress } from "./commands/reset-2fa";
import { verifyLedger } from "./commands/verify-ledger";
import { withData } from "./commands/with-data";
import { Refusal } from "./platform/errors";
import { describeError } from "./platform/monitoring/describe-error";
import { StartupError } from "./platform/startup-error";

program.name("ronda");

program
  .command("demo")
  .description("serve the API and all three portals, with demo data")
  .action(runDemo);

program
  .command("serve")
  .description("serve the API and all three portals, with your own data")
  .option("--no-worker", "leave jobs and schedules to ronda worker")
  .action(runServer);

program
  .command("worker")
  .description("run jobs and schedules, with no API")
  .action(runWorker);

program
  .command("create-admin")
  .description(
    "make a superadmin: prints a link at which they choose a password, unless RONDA_ADMIN_PASSWORD gives one",
  )
  .requiredOption("--email <address>", "their e-mail address")
  .option(
    "--name <name>",
    "their full name, with RONDA_ADMIN_PASSWORD",
    "Admin",
  )
  .action((options: { email: string; name: string }) => {
    const password = process.env.RONDA_ADMIN_PASSWORD;
    return withData((ctx) => createAdmin(ctx, { ...options, password }));
  });

program
  .command("reset-2fa")
  .description("remove an account's second factor, and end its sessions")
  .requiredOption("--email <address>", "the account's e-mail address")
  .action(({ email }: { email: string }) =>
    withData((ctx) => resetTwoFactorByAddress(ctx, email)),
  );

program
  .command("ledger")
  .description("work with the books")
  .command("verify")
  .description("check that the books balance; exits with 1 if they do not")
  .action(() => withData(verifyLedger));

program
  .command("backup")
  .description("write the database, the files and the keys to one new file")
  .argument("<file>", "where to write it")
  .action(runBackup);

program
  .command("restore")
  .description("put a backup into an empty database and storage")
  .argument("<file>", "what ronda backup wrote")
  .action(runRestore);

await program.parseAsync().catch((error: unknown) => {
  const isExpected = error instanceof StartupError || error instanceof Refusal;
  console.error(isExpected ? error.message : describeError(error));
  process.exit(1);
});
