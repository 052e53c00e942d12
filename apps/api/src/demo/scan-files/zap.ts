import { presentAt, type ScanFile, type Spans } from "./scan-file";

interface Alert {
  id: number;
  name: string;
  /** From 0, informational, to 3, high. */
  risk: number;
  cwe: number;
  path: string;
  param?: string;
  solution: string;
  there: Spans;
}

const HOST = "app.dompetkirana.example";

// prettier-ignore
const ALERTS: Alert[] = [
  { id: 20019, name: "External Redirect", risk: 3, cwe: 601, path: "/masuk", param: "next", solution: "Redirect only to paths of this site.", there: [[90]] },
  { id: 40012, name: "Cross Site Scripting (Reflected)", risk: 3, cwe: 79, path: "/promo/cari", param: "q", solution: "Escape the search term where the page repeats it.", there: [[90, 50]] },
  { id: 40018, name: "SQL Injection", risk: 3, cwe: 89, path: "/riwayat", param: "urut", solution: "Bind the value as a parameter.", there: [[50]] },
  { id: 10038, name: "Content Security Policy (CSP) Header Not Set", risk: 2, cwe: 693, path: "/", solution: "Send a policy that allows only this site's scripts.", there: [[90]] },
  { id: 10020, name: "Missing Anti-clickjacking Header", risk: 2, cwe: 1021, path: "/transfer", solution: "Send frame-ancestors 'none'.", there: [[90, 25]] },
  { id: 10054, name: "Cookie without SameSite Attribute", risk: 1, cwe: 1275, path: "/masuk", param: "bahasa", solution: "Set SameSite=Lax on the cookie.", there: [[50]] },
  { id: 10021, name: "X-Content-Type-Options Header Missing", risk: 1, cwe: 693, path: "/aset/app.js", solution: "Send X-Content-Type-Options: nosniff.", there: [[90]] },
];

export function zapFile(daysAgo: number): ScanFile {
  const origin = `https://${HOST}`;
  const alerts = presentAt(daysAgo, ALERTS).map((alert) => ({
    pluginid: String(alert.id),
    alertRef: String(alert.id),
    alert: alert.name,
    name: alert.name,
    riskcode: String(alert.risk),
    confidence: "2",
    solution: `<p>${alert.solution}</p>`,
    cweid: String(alert.cwe),
    instances: [
      { uri: origin + alert.path, method: "GET", param: alert.param ?? "" },
    ],
  }));
  const site = {
    "@name": origin,
    "@host": HOST,
    "@port": "443",
    "@ssl": "true",
    alerts,
  };
  const report = { "@programName": "ZAP", "@version": "2.16.1", site: [site] };
  return { name: "zap-report.json", text: JSON.stringify(report, null, 2) };
}
