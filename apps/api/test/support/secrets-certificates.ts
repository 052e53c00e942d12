import { ok } from "./client";
import { certify, publish, tryRevoke, trySummarise } from "./final-reports";

export async function plantCertificateSecrets(world, people, plant, pentests) {
  const { admin } = people;
  const { completed } = pentests;
  const admins = ["admin", "superadmin"];
  const insiders = ["company", "viewer", ...admins];

  await ok(trySummarise(admin, completed, "MARK-published-summary"));
  const version = await publish(admin, completed, {
    note: "MARK-version-note",
  });
  await ok(trySummarise(admin, completed, "MARK-summary-draft", 1));
  plant("MARK-published-summary", null, insiders);
  plant("MARK-version-note", version._id, insiders);
  plant("MARK-summary-draft", null, admins);

  const { unfixed } = await ok(
    admin.get(`/certificate/internal/warnings/${completed._id}`),
  );
  const certificate = await certify(admin, completed, {
    name: "MARK-certificate-name",
    acknowledged_unfixed: unfixed.critical + unfixed.high,
  });
  await ok(tryRevoke(admin, certificate, "MARK-revocation"));
  // Its id is not planted: anyone who has that may verify it.
  plant("MARK-certificate-name", null, insiders);
  plant("MARK-revocation", null, insiders);
}
