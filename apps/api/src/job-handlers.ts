import { answerResetRequest } from "./modules/credentials/reset-password";
import { makePrintCopies } from "./modules/reports/print-copies";
import type { Config } from "./platform/config";
import { deliverMail, deliveryOf } from "./platform/mail/deliver-mail";
import type { Handlers } from "./platform/worker";

export const jobHandlers = (config: Config): Handlers => ({
  reset_request: answerResetRequest,
  mail: deliveryOf(config) === "none" ? undefined : deliverMail,
  print_copies: makePrintCopies,
});
