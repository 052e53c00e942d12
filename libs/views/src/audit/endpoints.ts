import { defineQuery } from "@ronda/api-client";
import { listAudit, listCompanies } from "@ronda/contract";

export const useAuditEntries = defineQuery(listAudit);

export const useCompanyChoices = defineQuery(listCompanies, {
  provides: ["Company"],
});
