import { presentAt, type ScanFile, type Spans } from "./scan-file";

interface Match {
  id: string;
  name: string;
  severity: string;
  /** A URL, or a host and port. */
  at: string;
  cwe?: number;
  remediation?: string;
  there: Spans;
}

const BLOG = "https://blog.dompetkirana.example";
const API = "https://api.dompetkirana.example";

// prettier-ignore
export const WEB_MATCHES: Match[] = [
  { id: "wordpress-detect", name: "WordPress is in use", severity: "info", at: `${BLOG}/`, there: [[90]] },
  { id: "CVE-2020-25213", name: "WordPress File Manager before 6.9 runs uploaded PHP", severity: "critical", at: `${BLOG}/wp-content/plugins/wp-file-manager/lib/php/connector.minimal.php`, cwe: 434, remediation: "Update the plugin to 6.9 or later.", there: [[90, 70]] },
  { id: "CVE-2017-5487", name: "WordPress 4.7 lists its authors through the REST API", severity: "medium", at: `${BLOG}/wp-json/wp/v2/users/`, cwe: 200, remediation: "Update WordPress to 4.7.1 or later.", there: [[90]] },
  { id: "git-config", name: "Git configuration is served", severity: "medium", at: `${BLOG}/.git/config`, cwe: 538, remediation: "Deploy without the .git folder.", there: [[90, 40], [5]] },
  { id: "wp-debug-log", name: "WordPress debug log is served", severity: "low", at: `${BLOG}/wp-content/debug.log`, cwe: 532, remediation: "Turn WP_DEBUG_LOG off, and delete the file.", there: [[65, 20]] },
  { id: "swagger-api", name: "API description is public", severity: "info", at: `${API}/v3/api-docs`, there: [[90]] },
  { id: "springboot-heapdump", name: "Spring Boot serves a heap dump", severity: "critical", at: `${API}/actuator/heapdump`, cwe: 528, remediation: "Stop exposing the endpoint, and replace every secret that the process held.", there: [[5]] },
  { id: "springboot-env", name: "Spring Boot serves its environment", severity: "high", at: `${API}/actuator/env`, cwe: 200, remediation: "Expose only the health endpoint.", there: [[65, 20]] },
  { id: "prometheus-metrics", name: "Prometheus metrics are public", severity: "medium", at: `${API}/actuator/prometheus`, cwe: 200, remediation: "Serve metrics on the internal network only.", there: [[40]] },
];

// prettier-ignore
export const NETWORK_MATCHES: Match[] = [
  { id: "CVE-2023-48795", name: "SSH is open to the Terrapin prefix truncation", severity: "medium", at: "198.51.100.5:22", cwe: 354, remediation: "Update OpenSSH to 9.6 or later.", there: [[90]] },
];

export function nucleiFile(daysAgo: number, matches: Match[]): ScanFile {
  const lines = presentAt(daysAgo, matches).map((match) => {
    const { id, name, severity, at, cwe, remediation } = match;
    const origin = at.startsWith("https:") && new URL(at).origin;
    const classification = {
      "cve-id": id.startsWith("CVE-") ? [id] : null,
      "cwe-id": cwe ? [`cwe-${cwe}`] : null,
    };
    return JSON.stringify({
      "template-id": id,
      info: { name, severity, remediation, classification },
      type: origin ? "http" : "tcp",
      host: origin || at,
      "matched-at": at,
    });
  });
  return { name: "nuclei.jsonl", text: `${lines.join("\n")}\n` };
}
