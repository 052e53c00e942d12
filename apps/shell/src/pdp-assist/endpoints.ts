import { defineMutation } from "@ronda/api-client";
import { requestPdpHelp } from "@ronda/contract";

export const useRequestPdpHelp = defineMutation(requestPdpHelp, {
  invalidates: ["Request"],
});
