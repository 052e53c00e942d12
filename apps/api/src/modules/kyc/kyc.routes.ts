import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { sendFile } from "../files/send-file";
import { decideKyc } from "./decide-kyc";
import { checksOf, presentCheck } from "./kyc-records";
import { revealKyc, signedDocument } from "./reveal-kyc";
import { readPapers, submitKyc } from "./submit-kyc";

export const kycRoutes = [
  route(contract.ownKyc, async (ctx, { actor }) => {
    const [latest] = await checksOf(ctx, actor.id);
    return { kyc: latest ? await presentCheck(ctx, latest) : null };
  }),

  route(contract.submitKyc, async (ctx, { actor, request }) => {
    const check = await submitKyc(ctx, actor, await readPapers(request));
    return { kyc: await presentCheck(ctx, check) };
  }),

  route(contract.revealKyc, (ctx, { actor, params }) =>
    revealKyc(ctx, actor, params.id),
  ),

  route(contract.downloadKycDocument, async (ctx, { params, query, reply }) => {
    const { file, bytes } = await signedDocument(
      ctx,
      params.id,
      query.signature,
    );
    return sendFile(reply, file, bytes);
  }),

  route(contract.decideKyc, async (ctx, { actor, params, body }) => {
    const check = await decideKyc(ctx, actor, params.id, body);
    return { kyc: await presentCheck(ctx, check) };
  }),
];
