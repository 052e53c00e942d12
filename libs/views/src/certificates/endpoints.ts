import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  certificateWarnings,
  issueCertificate,
  listCertificates,
  revokeCertificate,
} from "@ronda/contract";

export const useCertificates = defineQuery(listCertificates, {
  provides: ["Report"],
});
export const useWarnings = defineQuery(certificateWarnings, {
  provides: ["Report", "Finding"],
});

export const useIssueCertificate = defineMutation(issueCertificate, {
  invalidates: ["Report"],
});
export const useRevokeCertificate = defineMutation(revokeCertificate, {
  invalidates: ["Report"],
});
