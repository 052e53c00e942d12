import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  closeRequest,
  convertRequest,
  inviteContact,
  priceDetail,
  requestDetail,
  updatePrices,
} from "@ronda/contract";

const invalidates = ["Request"] as const;

export const useRequest = defineQuery(requestDetail, {
  provides: ["Request", "Program"],
});
export const useCloseRequest = defineMutation(closeRequest, { invalidates });
export const useInviteContact = defineMutation(inviteContact, { invalidates });
export const useConvertRequest = defineMutation(convertRequest, {
  invalidates: ["Request", "Program", "Asset"],
});

export const usePrices = defineQuery(priceDetail, { provides: ["Platform"] });
export const useUpdatePrices = defineMutation(updatePrices, {
  invalidates: ["Platform"],
});
