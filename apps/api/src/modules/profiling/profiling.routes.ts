import * as contract from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { sendSpreadsheet } from "../../platform/spreadsheet/send-spreadsheet";
import { addAssets } from "./add-assets";
import { editEntry, withdrawEntry } from "./change-entry";
import { entryList, summariseEntries } from "./entries.queries";
import { exportEntries } from "./export-entries";
import { profiledPrograms } from "./profiled-programs";
import { reportEntries } from "./report-entries";
import { reviewEntries } from "./review-entries";

export const profilingRoutes = [
  route(contract.listProfilingPrograms, (ctx, { actor, query }) =>
    profiledPrograms(ctx, actor, query),
  ),

  route(contract.profilingSummary, (ctx, { actor, params }) =>
    summariseEntries(ctx, actor, params.id),
  ),

  route(contract.listProfilingEntries, (ctx, { actor, params, query }) =>
    entryList(ctx, actor, params.id, query),
  ),

  route(contract.exportProfilingEntries, async (ctx, call) => {
    const { actor, params, query, reply } = call;
    const bytes = await exportEntries(ctx, actor, params.id, query);
    return sendSpreadsheet(reply, "ronda-exposure", query.format, bytes);
  }),

  route(contract.reportProfilingEntries, (ctx, { actor, params, body }) =>
    reportEntries(ctx, actor, params.id, body),
  ),

  route(
    contract.updateProfilingEntry,
    async (ctx, { actor, params, body }) => ({
      entry: await editEntry(ctx, actor, params.id, body),
    }),
  ),

  route(contract.withdrawProfilingEntry, (ctx, { actor, params }) =>
    done(withdrawEntry(ctx, actor, params.id)),
  ),

  route(contract.reviewProfilingEntries, (ctx, { actor, params, body }) =>
    done(reviewEntries(ctx, actor, params.id, body)),
  ),

  route(contract.addProfilingAssets, (ctx, { actor, params, body }) =>
    addAssets(ctx, actor, params.id, body.entries),
  ),
];
