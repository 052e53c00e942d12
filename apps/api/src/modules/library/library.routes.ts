import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { createWriteUp, deleteWriteUp, updateWriteUp } from "./change-write-up";
import { writeUpById, writeUpList } from "./library.queries";

export const libraryRoutes = [
  route(contract.listWriteUps, (ctx, { actor, query }) =>
    writeUpList(ctx, actor, query),
  ),

  route(contract.writeUpDetail, async (ctx, { actor, params }) => ({
    writeup: await writeUpById(ctx, actor, params.id),
  })),

  route(contract.createWriteUp, async (ctx, { actor, body }) => {
    const id = await createWriteUp(ctx, actor, body);
    return { writeup: await writeUpById(ctx, actor, id) };
  }),

  route(contract.updateWriteUp, async (ctx, { actor, params, body }) => {
    await updateWriteUp(ctx, actor, params.id, body);
    return { writeup: await writeUpById(ctx, actor, params.id) };
  }),

  route(contract.deleteWriteUp, (ctx, { actor, params }) =>
    done(deleteWriteUp(ctx, actor, params.id)),
  ),
];
