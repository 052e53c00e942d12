import { presentAt, type ScanFile, type Spans } from "./scan-file";

interface Advisory {
  id: string;
  title: string;
  severity: string;
  cwe: number;
  package: [name: string, installed: string, fixed: string];
  there: Spans;
}

// prettier-ignore
const ADVISORIES: Advisory[] = [
  { id: "CVE-2021-44228", title: "Log4j runs code named in a logged JNDI lookup", severity: "CRITICAL", cwe: 502, package: ["org.apache.logging.log4j:log4j-core", "2.14.1", "2.15.0"], there: [[90, 70]] },
  { id: "CVE-2022-22965", title: "Spring's data binding allows code execution on JDK 9 and later", severity: "CRITICAL", cwe: 94, package: ["org.springframework:spring-beans", "5.3.15", "5.3.18"], there: [[90, 50]] },
  { id: "CVE-2022-42889", title: "Commons Text runs scripts while interpolating", severity: "CRITICAL", cwe: 94, package: ["org.apache.commons:commons-text", "1.9", "1.10.0"], there: [[90, 50]] },
  { id: "CVE-2024-1597", title: "The PostgreSQL driver allows SQL injection in simple query mode", severity: "CRITICAL", cwe: 89, package: ["org.postgresql:postgresql", "42.3.3", "42.3.9"], there: [[20]] },
  { id: "CVE-2022-1471", title: "SnakeYAML builds any type that a document names", severity: "HIGH", cwe: 502, package: ["org.yaml:snakeyaml", "1.30", "2.0"], there: [[90]] },
  { id: "CVE-2022-42003", title: "Jackson exhausts resources on deeply nested wrapper arrays", severity: "HIGH", cwe: 502, package: ["com.fasterxml.jackson.core:jackson-databind", "2.13.1", "2.13.4.2"], there: [[90, 20]] },
  { id: "CVE-2023-6378", title: "Logback's receiver can be stopped by poisoned data", severity: "HIGH", cwe: 502, package: ["ch.qos.logback:logback-classic", "1.2.10", "1.2.13"], there: [[70]] },
  { id: "CVE-2023-2976", title: "Guava's FileBackedOutputStream writes files that other users can read", severity: "MEDIUM", cwe: 552, package: ["com.google.guava:guava", "31.0.1-jre", "32.0.0-jre"], there: [[90]] },
  { id: "CVE-2020-8908", title: "Guava makes temporary folders that other users can read", severity: "LOW", cwe: 732, package: ["com.google.guava:guava", "31.0.1-jre", "32.0.0-jre"], there: [[90]] },
];

export function trivyFile(daysAgo: number): ScanFile {
  const Vulnerabilities = presentAt(daysAgo, ADVISORIES).map((advisory) => {
    const [PkgName, InstalledVersion, FixedVersion] = advisory.package;
    return {
      VulnerabilityID: advisory.id,
      PkgName,
      InstalledVersion,
      FixedVersion,
      Title: advisory.title,
      Severity: advisory.severity,
      CweIDs: [`CWE-${advisory.cwe}`],
    };
  });
  const report = {
    SchemaVersion: 2,
    ArtifactName: "registry.dompetkirana.example/settlement:latest",
    ArtifactType: "container_image",
    Results: [
      { Target: "Java", Class: "lang-pkgs", Type: "jar", Vulnerabilities },
    ],
  };
  return { name: "trivy.json", text: JSON.stringify(report, null, 2) };
}
