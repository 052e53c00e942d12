import { randomBytes } from "node:crypto";

const PER_HOST = 100;
const SEVERITIES = ["info", "low", "medium", "high", "critical"];

/** @param {number} length Random, so that the database cannot compress it away. */
const words = (length) =>
  randomBytes(length)
    .toString("base64")
    .slice(0, length)
    .replace(/[+/\d]/g, " ");

/** @template T @param {number} count @param {(index: number) => T} make */
const times = (count, make) =>
  Array.from({ length: count }, (_, index) => make(index));

/** @param {number} index */
function factsOf(index) {
  const check = index % PER_HOST;
  return {
    check,
    host: `host-${Math.floor(index / PER_HOST)}.bench.test`,
    cve: `CVE-2024-${10_000 + check}`,
    level: check % SEVERITIES.length,
    description: words(600),
    evidence: words(1200),
  };
}

/**
 * A file of so many results, in parts: one format for each way of reading.
 * Each result has a CVE and about 2 kB of text of its own, but for Nmap's,
 * which are open ports, and so also proposed assets.
 *
 * @type {Record<string, (count: number) => string[]>}
 */
export const SCAN_FILES = {
  nuclei: (count) =>
    times(count, (index) => {
      const { check, host, cve, level, description, evidence } = factsOf(index);
      const info = {
        name: `Check ${check}`,
        severity: SEVERITIES[level],
        description,
        classification: { "cve-id": [cve] },
      };
      const where = {
        type: "http",
        host: `https://${host}`,
        "matched-at": `https://${host}/${check}`,
      };
      return `${JSON.stringify({ "template-id": `check-${check}`, info, ...where, response: evidence })}\n`;
    }),

  nessus: (count) => [
    '<?xml version="1.0"?><NessusClientData_v2><Report name="Bench">',
    ...times(count, (index) => {
      const { check, host, cve, level, description, evidence } = factsOf(index);
      const isLast = check === PER_HOST - 1 || index === count - 1;
      return [
        check ? "" : `<ReportHost name="${host}">`,
        `<ReportItem port="443" protocol="tcp" severity="${level}" pluginID="${1000 + check}" pluginName="Check ${check}">`,
        `<description>${description}</description><cve>${cve}</cve><plugin_output>${evidence}</plugin_output></ReportItem>`,
        isLast ? "</ReportHost>" : "",
      ].join("");
    }),
    "</Report></NessusClientData_v2>",
  ],

  nmap: (count) => [
    '<?xml version="1.0"?><nmaprun scanner="nmap" args="nmap"><scaninfo type="connect" protocol="tcp" services="1-1000"/>',
    ...times(Math.ceil(count / 10), (host) => {
      const ports = times(
        Math.min(10, count - host * 10),
        (port) =>
          `<port protocol="tcp" portid="${port + 1}"><state state="open"/><service name="http"/></port>`,
      );
      return `<host><status state="up"/><address addr="10.0.${host >> 8}.${host & 255}" addrtype="ipv4"/><ports>${ports.join("")}</ports></host>`;
    }),
    '<runstats><finished exit="success"/></runstats></nmaprun>',
  ],

  trivy: (count) => [
    '{"SchemaVersion":2,"ArtifactName":"bench:1","ArtifactType":"container_image","Results":[{"Target":"bench:1 (debian 12)","Class":"os-pkgs","Type":"debian","Vulnerabilities":[',
    ...times(count, (index) => {
      const { check, host, cve, level, description, evidence } = factsOf(index);
      const entry = {
        VulnerabilityID: cve,
        PkgName: host,
        InstalledVersion: "1.0",
        Title: `Check ${check}`,
        Severity: level ? SEVERITIES[level]?.toUpperCase() : "UNKNOWN",
        Description: description + evidence,
      };
      return (index ? "," : "") + JSON.stringify(entry);
    }),
    "]}]}",
  ],
};
