import { downloadFile, signFileUrl, uploadFile } from "@ronda/contract";
import { route } from "../../platform/http/route";
import { presentFile } from "./files.presenter";
import { receiveUpload } from "./receive-upload";
import { sendFile } from "./send-file";
import { signedFile, signUrl } from "./signed-urls";

export const fileRoutes = [
  route(uploadFile, async (ctx, { actor, request }) => ({
    data: presentFile(await receiveUpload(ctx, actor, request)),
  })),

  route(signFileUrl, async (ctx, { actor, body }) => ({
    data: await signUrl(ctx, actor, body.url),
  })),

  route(downloadFile, async (ctx, { params, query, reply }) => {
    const file = await signedFile(ctx, params.id, query.signature);
    return sendFile(reply, file, ctx.storage.get(file.key));
  }),
];
