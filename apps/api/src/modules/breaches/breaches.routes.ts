import * as contract from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { done, route } from "../../platform/http/route";
import { addPublicNotice, addRegulatorNotice } from "./add-notice";
import { breachOf } from "./breaches.queries";
import {
  moveNotice,
  recordNoticeSent,
  removeNotice,
  undoNoticeSent,
} from "./change-notice";
import { markBreach, moveBreach, withdrawBreach } from "./mark-breach";
import {
  changeRegulator,
  createRegulator,
  deleteRegulator,
  regulatorList,
} from "./regulators";
import { saveNoticeFacts } from "./save-facts";

/** Runs a command that returns its incident's id, and answers with the new state. */
function thenShown<Body>(
  command: (
    ctx: Context,
    actor: Actor,
    id: string,
    body: Body,
  ) => Promise<string>,
) {
  return async (
    ctx: Context,
    call: { actor: Actor; params: { id: string }; body: Body },
  ) => {
    const { actor, params, body } = call;
    const incidentId = await command(ctx, actor, params.id, body);
    return { breach: await breachOf(ctx, actor, incidentId) };
  };
}

export const breachRoutes = [
  route(contract.breachDetail, async (ctx, { actor, params }) => ({
    breach: await breachOf(ctx, actor, params.id),
  })),

  route(contract.markBreach, thenShown(markBreach)),
  route(contract.moveBreach, thenShown(moveBreach)),
  route(contract.withdrawBreach, thenShown(withdrawBreach)),
  route(contract.saveNoticeFacts, thenShown(saveNoticeFacts)),
  route(contract.addRegulatorNotice, thenShown(addRegulatorNotice)),
  route(contract.moveNotice, thenShown(moveNotice)),
  route(contract.removeNotice, thenShown(removeNotice)),
  route(contract.recordNoticeSent, thenShown(recordNoticeSent)),
  route(contract.undoNoticeSent, thenShown(undoNoticeSent)),

  route(contract.addPublicNotice, async (ctx, { actor, params }) => {
    await addPublicNotice(ctx, actor, params.id);
    return { breach: await breachOf(ctx, actor, params.id) };
  }),

  route(contract.listRegulators, (ctx, { actor }) => regulatorList(ctx, actor)),

  route(contract.createRegulator, async (ctx, { actor, body }) => ({
    regulator: await createRegulator(ctx, actor, body),
  })),

  route(contract.changeRegulator, async (ctx, { actor, params, body }) => ({
    regulator: await changeRegulator(ctx, actor, params.id, body),
  })),

  route(contract.deleteRegulator, (ctx, { actor, params }) =>
    done(deleteRegulator(ctx, actor, params.id)),
  ),
];
