import type { AlertCategory } from "@ronda/domain";
import {
  fieldsOf,
  listOf,
  textOf,
  type Fields,
} from "../../scan-formats/values";

/** The first category that has one of the names wins. */
type Table = Partial<Record<AlertCategory, string[]>>;

/** ATT&CK techniques, and the groups of the stock rules. */
// prettier-ignore
const WAZUH: Table = {
  phishing: ["T1566", "phishing"],
  malware: ["T1486", "malware", "virus", "virustotal", "yara", "T1014"],
  data_theft: ["T1041", "T1048", "T1567"],
  brute_force: ["T1110", "authentication_failures", "authentication_failed", "invalid_login"],
  reconnaissance: ["T1595", "T1046", "recon", "web_scan"],
  denial_of_service: ["T1498", "T1499"],
  web_attack: ["sql_injection", "sqlinjection", "modsecurity", "web"],
  exploit: ["T1190", "T1068", "T1203", "T1210", "exploit_attempt"],
  policy: ["policy_violation", "sca"],
};

/** The second word of an Emerging Threats signature, which says more than its class. */
// prettier-ignore
const SIGNATURES: Table = {
  reconnaissance: ["SCAN"],
  web_attack: ["WEB_SERVER", "WEB_SPECIFIC_APPS"],
  exploit: ["EXPLOIT", "SHELLCODE"],
  malware: ["MALWARE", "TROJAN", "MOBILE_MALWARE", "EXPLOIT_KIT", "COINMINER", "WORM", "CNC"],
  phishing: ["PHISHING"],
  denial_of_service: ["DOS"],
  policy: ["POLICY", "P2P"],
};

/** EVE gives a class by its description in Suricata's `classification.config`. */
const CLASSES: Table = {
  reconnaissance: [
    "Attempted Information Leak",
    "Information Leak",
    "Large Scale Information Leak",
    "Detection of a Network Scan",
    "Decode of an RPC Query",
  ],
  brute_force: [
    "An attempted login using a suspicious username was detected",
    "Attempt to login by a default username and password",
    "Unsuccessful User Privilege Gain",
  ],
  web_attack: [
    "Web Application Attack",
    "access to a potentially vulnerable web application",
  ],
  exploit: [
    "Attempted User Privilege Gain",
    "Successful User Privilege Gain",
    "Attempted Administrator Privilege Gain",
    "Successful Administrator Privilege Gain",
    "Executable code was detected",
  ],
  malware: [
    "A Network Trojan was detected",
    "Malware Command and Control Activity Detected",
    "Domain Observed Used for C2 Detected",
    "Targeted Malicious Activity was Detected",
    "Exploit Kit Activity Detected",
    "Crypto Currency Mining Activity Detected",
    "Possibly Unwanted Program Detected",
  ],
  phishing: [
    "Possible Social Engineering Attempted",
    "Successful Credential Theft Detected",
  ],
  denial_of_service: [
    "Attempted Denial of Service",
    "Denial of Service",
    "Detection of a Denial of Service Attack",
  ],
  policy: [
    "Potential Corporate Privacy Violation",
    "Inappropriate Content was Detected",
  ],
};

function lookUp(table: Table, names: unknown[]) {
  return (Object.keys(table) as AlertCategory[]).find((category) =>
    table[category]?.some((name) => names.includes(name)),
  );
}

export function wazuhCategory({ mitre, groups }: Fields): AlertCategory {
  const techniques = listOf(fieldsOf(mitre).id).map(
    (id) => textOf(id)?.split(".")[0],
  );
  return lookUp(WAZUH, [...techniques, ...listOf(groups)]) ?? "other";
}

export function suricataCategory(
  signature: string,
  description?: string,
): AlertCategory {
  const family = /^(?:ET|ETPRO|GPL) (\w+)/.exec(signature)?.[1];
  return (
    lookUp(SIGNATURES, [family]) ?? lookUp(CLASSES, [description]) ?? "other"
  );
}
