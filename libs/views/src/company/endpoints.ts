import { defineMutation, defineQuery } from "@ronda/api-client";
import { companyDetail, updateCompany } from "@ronda/contract";

export const useCompany = defineQuery(companyDetail, { provides: ["Company"] });

// Programs carry their company's name.
export const useUpdateCompany = defineMutation(updateCompany, {
  invalidates: ["Company", "Program"],
});
