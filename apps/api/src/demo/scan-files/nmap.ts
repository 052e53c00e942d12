import { presentAt, type ScanFile, type Spans } from "./scan-file";

interface Service {
  port: number;
  name: string;
  product: string;
  version?: string;
  /** Each with its CVSS score, as the `vulners` script lists them. */
  cves?: Record<string, number>;
  there: Spans;
}

// prettier-ignore
const HOSTS: { address: string; name: string; services: Service[] }[] = [
  { address: "198.51.100.5", name: "bastion.dompetkirana.example", services: [
    { port: 22, name: "ssh", product: "OpenSSH", version: "8.9p1", cves: { "CVE-2024-6387": 8.1, "CVE-2023-48795": 5.9 }, there: [[90]] },
  ] },
  { address: "198.51.100.9", name: "reports.dompetkirana.example", services: [
    { port: 443, name: "https", product: "nginx", there: [[90]] },
    { port: 5432, name: "postgresql", product: "PostgreSQL DB", there: [[90, 10]] },
    { port: 8080, name: "http", product: "Apache Tomcat", there: [[10]] },
  ] },
];

export function nmapFile(daysAgo: number): ScanFile {
  const hosts = HOSTS.map(
    ({ address, name, services }) => `<host><status state="up"/>
<address addr="${address}" addrtype="ipv4"/>
<hostnames><hostname name="${name}" type="PTR"/></hostnames>
<ports>${presentAt(daysAgo, services).map(portOf).join("\n")}</ports></host>`,
  );
  const text = `<?xml version="1.0" encoding="UTF-8"?>
<nmaprun scanner="nmap" version="7.95" xmloutputversion="1.05">
<scaninfo type="connect" protocol="tcp" numservices="10000" services="1-10000"/>
${hosts.join("\n")}
<runstats><finished exit="success"/></runstats></nmaprun>
`;
  return { name: "nmap.xml", text };
}

function portOf({ port, name, product, version = "", cves }: Service) {
  return `<port protocol="tcp" portid="${port}"><state state="open"/>
<service name="${name}" product="${product}" version="${version}"/>${cves ? scriptOf(cves) : ""}</port>`;
}

function scriptOf(cves: Record<string, number>) {
  const rows = Object.entries(cves).map(
    ([id, score]) =>
      `<table><elem key="id">${id}</elem><elem key="cvss">${score}</elem><elem key="type">cve</elem></table>`,
  );
  return `<script id="vulners" output=""><table key="cpe:/a:openbsd:openssh:8.9p1">${rows.join("")}</table></script>`;
}
