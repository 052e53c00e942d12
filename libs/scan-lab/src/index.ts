export type { CertificateOrder } from "./authority";
export { startDnsServer, type DnsRecords } from "./dns-server";
export { openWebLab, type Site } from "./web-lab";
export { soundSite, weakSite } from "./sites";
