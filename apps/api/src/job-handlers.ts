import { answerResetRequest } from "./modules/credentials/reset-password";
import { makePrintCopies } from "./modules/reports/print-copies";
import { runImport } from "./modules/scan-imports/run-import";
import { runEngine } from "./modules/scans/run-engine";
import { deliverNext } from "./modules/webhooks/deliver";
import type { Config } from "./platform/config";
import { runErasure } from "./platform/erase-files";
import { deliverMail, deliveryOf } from "./platform/mail/deliver-mail";
import type { Handlers } from "./platform/worker";

/** So each process runs one import, two scans and four webhooks at a time, beside the quick jobs. */
export const jobLanes = (config: Config): Handlers[] => [
  {
    reset_request: answerResetRequest,
    mail: deliveryOf(config) === "none" ? undefined : deliverMail,
    file_erasure: runErasure,
    print_copies: makePrintCopies,
  },
  { scan_import: runImport },
  { scan: runEngine },
  { scan: runEngine },
  ...Array.from({ length: 4 }, () => ({ webhook: deliverNext })),
];

export const jobHandlers = (config: Config): Handlers =>
  Object.assign({}, ...jobLanes(config));
