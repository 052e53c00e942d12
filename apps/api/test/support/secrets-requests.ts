import { ok } from "./client";

export async function plantRequestSecrets(world, people, plant) {
  const admins = ["admin", "superadmin"];
  const asking = (name) => ({
    service: "cpp",
    targets: [{ name, asset_type: "web", size: "small" }],
  });

  // The company's address in a visitor's request does not make it the company's.
  await ok(
    world.visitor.post("/quotation/public/request/create", {
      ...asking("MARK-quotation-target"),
      full_name: "MARK-quotation-contact",
      company_name: "A visitor's",
      email: people.company.email,
    }),
  );
  await ok(
    people.company.post(
      "/quotation/company/request/create",
      asking("MARK-request-target"),
    ),
  );
  await ok(
    world.visitor.post("/quotation/public/pdp-help/create", {
      full_name: "A visitor",
      company_name: "A visitor's",
      email: people.company.email,
      message: "MARK-pdp-help",
    }),
  );
  const inbox = await ok(
    people.admin.get("/quotation/internal/inbox/list?q=kind=pdp_help"),
  );
  plant("MARK-pdp-help", inbox.request[0]._id, admins);
  const { request } = await ok(
    people.admin.get("/quotation/internal/request/list?q=kind=quotation"),
  );
  plant("MARK-quotation-target", request[0]._id, admins);
  plant("MARK-quotation-contact", null, admins);
  plant("MARK-request-target", null, ["company", ...admins]);
}
