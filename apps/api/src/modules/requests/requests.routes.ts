import * as contract from "@ronda/contract";
import { languageOf } from "../../platform/http/language";
import { route } from "../../platform/http/route";
import { closeRequest } from "./close-request";
import { convertRequest } from "./convert-request";
import { inviteContact } from "./invite-contact";
import { publishedPrices, readPrices } from "./prices.queries";
import { receiveBooking } from "./receive-booking";
import { receivePdpHelp } from "./receive-pdp-help";
import { receiveProject, receiveQuotation } from "./receive-request";
import { inbox, requestInFull, testingRequests } from "./requests.queries";
import { savePrices } from "./save-prices";

export const requestRoutes = [
  route(contract.publicPrices, async (ctx) => ({
    prices: await publishedPrices(ctx),
  })),

  route(contract.priceDetail, async (ctx) => ({
    prices: await readPrices(ctx),
  })),

  route(contract.updatePrices, async (ctx, { actor, body }) => {
    await savePrices(ctx, actor, body);
    return { prices: await readPrices(ctx) };
  }),

  route(contract.requestQuotation, (ctx, { body, request }) =>
    receiveQuotation(ctx, body, languageOf(request)),
  ),

  route(contract.requestProject, (ctx, { actor, body }) =>
    receiveProject(ctx, actor, body),
  ),

  route(contract.requestPdpHelp, (ctx, { body, request }) =>
    receivePdpHelp(ctx, body, languageOf(request)),
  ),

  route(contract.bookDemo, (ctx, { body, request }) =>
    receiveBooking(ctx, body, languageOf(request)),
  ),

  route(contract.listInbox, (ctx, { actor, query }) =>
    inbox(ctx, actor, query),
  ),

  route(contract.listRequests, (ctx, { actor, query }) =>
    testingRequests(ctx, actor, query),
  ),

  route(contract.requestDetail, (ctx, { actor, params }) =>
    requestInFull(ctx, actor, params.id),
  ),

  route(contract.convertRequest, async (ctx, { actor, params, body }) => {
    await convertRequest(ctx, actor, params.id, body);
    return requestInFull(ctx, actor, params.id);
  }),

  route(contract.inviteContact, async (ctx, { actor, params, body }) => {
    await inviteContact(ctx, actor, params.id, body);
    return requestInFull(ctx, actor, params.id);
  }),

  route(contract.closeRequest, async (ctx, { actor, params, body }) => {
    await closeRequest(ctx, actor, params.id, body.reason);
    return requestInFull(ctx, actor, params.id);
  }),
];
