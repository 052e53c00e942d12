import { ok } from "./client";
import { report, review } from "./profiling";

export async function plantProfilingSecrets(_world, people, plant, pentests) {
  const { guardian, admin } = people;
  const { profile } = pentests;
  const team = ["guardian", "admin", "superadmin"];

  const [waiting] = await report(guardian, profile, {
    kind: "technology",
    value: "MARK-waiting-entry",
  });
  plant("MARK-waiting-entry", waiting._id, team);

  const accepted = await report(guardian, profile, {
    kind: "leaked_account",
    value: "MARK-accepted-entry:MARK-leaked-secret",
  });
  await ok(review(admin, profile, "accept", accepted));
  plant("MARK-accepted-entry", null, [...team, "company", "viewer"]);
  plant("MARK-leaked-secret", null, []);
}
