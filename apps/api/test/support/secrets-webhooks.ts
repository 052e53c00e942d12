import { ok } from "./client";
import { logOf, WEBHOOK } from "./webhooks";

/** It is paused with a test in its log, so no job has anything to send. */
export async function plantWebhookSecrets({ company }, plant) {
  const { webhook, secret } = await ok(
    company.post(`${WEBHOOK}/create`, {
      name: "MARK-webhook",
      url: "https://mark-receiver.example/MARK-webhook-token",
      events: ["finding.shared"],
    }),
  );
  await ok(company.post(`${WEBHOOK}/test/${webhook._id}`));
  await ok(company.post(`${WEBHOOK}/pause/${webhook._id}`));
  const [{ _id }] = await logOf(company, webhook);

  // The audit log names it.
  plant("MARK-webhook", null, [
    "company",
    "responder",
    "admin",
    "superadmin",
    "finance",
  ]);
  plant("mark-receiver", webhook._id, ["company"]);
  plant(_id, _id, ["company"]);
  plant("MARK-webhook-token", null, []);
  plant(secret, null, []);
}
