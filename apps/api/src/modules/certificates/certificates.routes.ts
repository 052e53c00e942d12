import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { warningsFor } from "./certificate-warnings";
import {
  certificateList,
  downloadCertificate,
  shownCertificate,
  verificationOf,
} from "./certificates.queries";
import { issue } from "./issue-certificate";
import { revoke } from "./revoke-certificate";

export const certificateRoutes = [
  route(contract.listCertificates, (ctx, { actor, query }) =>
    certificateList(ctx, actor, query),
  ),

  route(contract.certificateDocument, (ctx, { actor, params }) =>
    downloadCertificate(ctx, actor, params.id),
  ),

  route(contract.certificateWarnings, (ctx, { actor, params }) =>
    warningsFor(ctx, actor, params.id),
  ),

  route(contract.issueCertificate, async (ctx, { actor, body }) =>
    shownCertificate(ctx, actor, await issue(ctx, actor, body)),
  ),

  route(contract.revokeCertificate, async (ctx, { actor, params, body }) => {
    await revoke(ctx, actor, params.id, body.reason);
    return shownCertificate(ctx, actor, params.id);
  }),

  route(contract.verifyCertificate, (ctx, { params }) =>
    verificationOf(ctx, params.id),
  ),
];
