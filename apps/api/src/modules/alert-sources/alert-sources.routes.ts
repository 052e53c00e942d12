import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { listSources, presentSource } from "./alert-sources.queries";
import {
  changeSource,
  createSource,
  replaceKey,
  revokeKey,
} from "./manage-sources";

export const alertSourceRoutes = [
  route(contract.listAlertSources, (ctx, { actor }) => listSources(ctx, actor)),

  route(contract.createAlertSource, async (ctx, { actor, body }) => {
    const { source, key } = await createSource(ctx, actor, body);
    return { source: presentSource(actor, source), key };
  }),

  route(contract.changeAlertSource, async (ctx, { actor, params, body }) => {
    const source = await changeSource(ctx, actor, params.id, body);
    return { source: presentSource(actor, source) };
  }),

  route(contract.replaceSourceKey, async (ctx, { actor, params }) => {
    const { source, key } = await replaceKey(ctx, actor, params.id);
    return { source: presentSource(actor, source), key };
  }),

  route(contract.revokeSourceKey, async (ctx, { actor, params }) => ({
    source: presentSource(actor, await revokeKey(ctx, actor, params.id)),
  })),
];
