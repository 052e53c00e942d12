import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { mailbox, outbox } from "./outbox";
import { retryMail } from "./retry-mail";
import { sendTestMail } from "./send-test-mail";

export const mailRoutes = [
  route(contract.listMail, (ctx, { query }) => outbox(ctx, query)),

  route(contract.retryMail, (ctx, { params }) =>
    done(retryMail(ctx, params.id)),
  ),

  route(contract.sendTestMail, (ctx, { actor }) =>
    done(sendTestMail(ctx, actor)),
  ),

  route(contract.demoMailbox, (ctx, { query }) => mailbox(ctx, query)),
];
