import { defineMutation, defineQuery } from "@ronda/api-client";
import * as contract from "@ronda/contract";

const tags = ["ResponseSettings"] as const;
const inForm = { invalidates: tags, silent: true } as const;

export const useRegulators = defineQuery(contract.listRegulators, {
  provides: tags,
});
export const useCreate = defineMutation(contract.createRegulator, inForm);
export const useChange = defineMutation(contract.changeRegulator, inForm);
export const useDelete = defineMutation(contract.deleteRegulator, {
  invalidates: tags,
});
