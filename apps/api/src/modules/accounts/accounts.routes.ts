import { me } from "@ronda/contract";
import { route } from "../../platform/http/route";
import { ownAccount } from "./accounts.queries";

export const accountRoutes = [
  route(me, (ctx, { actor }) => ownAccount(ctx, actor)),
];
