import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { searchRecords } from "./search-records";

export const searchRoutes = [
  route(contract.searchRecords, (ctx, { actor, query }) =>
    searchRecords(ctx, actor, query.search),
  ),
];
