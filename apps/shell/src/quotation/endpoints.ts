import { defineMutation } from "@ronda/api-client";
import { requestQuotation } from "@ronda/contract";

export const useRequestQuotation = defineMutation(requestQuotation, {
  invalidates: ["Request"],
});
