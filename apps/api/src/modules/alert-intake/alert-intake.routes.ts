import * as contract from "@ronda/contract";
import { Refusal } from "../../platform/errors";
import { languageOf } from "../../platform/http/language";
import { route } from "../../platform/http/route";
import { receiveAlerts } from "./receive-alerts";
import { uploadAlerts } from "./upload-alerts";

export const alertIntakeRoutes = [
  route(contract.ingestAlerts, async (ctx, { sender, request }) => {
    const bytes = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
    const result = await receiveAlerts(ctx, sender, bytes, languageOf(request));
    const { stored, resent, skipped, rejected } = result;
    // A script that reads only the status must learn that nothing arrived.
    if (rejected && stored + resent + skipped === 0)
      throw new Refusal(422, "no_alerts", NONE_READ, { data: result });
    return result;
  }),

  route(contract.uploadAlerts, (ctx, { actor, params, request }) =>
    uploadAlerts(ctx, actor, params.id, request),
  ),
];

const NONE_READ = {
  en: "No record could be read. The causes are in data.problems.",
  id: "Tidak ada data yang dapat dibaca. Penyebabnya ada di data.problems.",
};
