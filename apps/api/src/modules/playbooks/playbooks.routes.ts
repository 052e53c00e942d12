import {
  createPlaybook,
  deletePlaybook,
  listPlaybooks,
  resetPlaybook,
  updatePlaybook,
} from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { addPlaybook, dropPlaybook, editPlaybook } from "./change-playbooks";
import { playbookList, presentPlaybook } from "./playbooks.queries";

export const playbookRoutes = [
  route(listPlaybooks, (ctx, { actor }) => playbookList(ctx, actor)),

  route(createPlaybook, async (ctx, { actor, body }) => ({
    playbook: presentPlaybook(actor, await addPlaybook(ctx, actor, body)),
  })),

  route(updatePlaybook, async (ctx, { actor, params, body }) => ({
    playbook: presentPlaybook(
      actor,
      await editPlaybook(ctx, actor, params.id, body),
    ),
  })),

  route(resetPlaybook, (ctx, { actor, params }) =>
    done(dropPlaybook(ctx, actor, params.id, "edited")),
  ),

  route(deletePlaybook, (ctx, { actor, params }) =>
    done(dropPlaybook(ctx, actor, params.id, "own")),
  ),
];
