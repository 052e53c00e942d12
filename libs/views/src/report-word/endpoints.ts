import { defineQuery } from "@ronda/api-client";
import {
  listCertificates,
  listReportTemplates,
  managedCompany,
} from "@ronda/contract";

export const useReportTemplates = defineQuery(listReportTemplates, {
  provides: ["Template"],
});
export const useCertificates = defineQuery(listCertificates);
export const useCompany = defineQuery(managedCompany);
