import { ok } from "./client";
import { coverage, newProject, observe, result } from "./scans";

export async function plantScanSecrets(world, { company, admin }, plant) {
  const readers = ["company", "admin", "superadmin"];
  const project = await newProject(world, company, "MARK-project");
  plant("MARK-project", project, readers);

  const host = "mark-scanned.test";
  const seen = { tool: "Nuclei", target: host, host };
  const scan = await observe(
    world,
    company,
    project,
    [
      result({
        host,
        title: "MARK-vulnerability",
        evidence: "MARK-evidence",
        severity: "critical",
      }),
      {
        ...seen,
        type: "discovery",
        source: "dns",
        host: "mark-discovered.test",
      },
      coverage(seen),
    ],
    { fileName: "MARK-scan-file" },
  );
  plant("MARK-scan-file", scan._id, readers);

  const {
    vulnerability: [found],
  } = await ok(company.get("/scan/company/vulnerability/list"));
  await ok(
    company.post("/scan/company/vulnerability/false-positive", {
      vulnerability: [found._id],
      reason: "MARK-decision",
    }),
  );
  plant("MARK-vulnerability", found._id, readers);
  for (const marker of [
    host,
    "mark-discovered.test",
    "MARK-evidence",
    "MARK-decision",
  ])
    plant(marker, null, readers);

  const { domain } = await ok(
    company.post("/scan/company/domain/create", { name: "mark-domain.test" }),
  );
  plant(domain.token, domain._id, readers);
  await ok(
    admin.post(`/scan/internal/company/approve-range/${company.companyId}`, {
      range: "192.0.2.0/28",
      reason: "MARK-range",
    }),
  );
  plant("MARK-range", null, readers);
}
