import { defineQuery } from "@ronda/api-client";
import { listReportTemplates, managedCompany } from "@ronda/contract";

export const useReportTemplates = defineQuery(listReportTemplates, {
  provides: ["Template"],
});
export const useCompany = defineQuery(managedCompany);
