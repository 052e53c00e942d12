import { grantOf, richTextOf } from "@ronda/domain";
import { decideKyc, submitKyc } from "./accounts";
import { tokenOf } from "./api-tokens";
import { ok } from "./client";
import { companyWith } from "./features";
import { attaching, comment, findingAt } from "./findings";
import {
  addAccount,
  approved,
  configure,
  invoice,
  ORDER,
  receive,
  tryBatch,
} from "./money";
import { PROGRAM } from "./programs";
import { plantCertificateSecrets } from "./secrets-certificates";
import { plantChecklistSecrets } from "./secrets-checklists";
import { openPentests, plantEngagementSecrets } from "./secrets-engagements";
import { plantIncidentSecrets } from "./secrets-incidents";
import { plantProfilingSecrets } from "./secrets-profiling";
import { plantRequestSecrets } from "./secrets-requests";
import { plantScanSecrets } from "./secrets-scans";
import { plantWebhookSecrets } from "./secrets-webhooks";

const EVERY_FEATURE = { hasScan: true, hasIncidentResponse: true };

/**
 * Everyone who might ask, and what only some of them may learn. A feature that
 * stores something confidential plants a marker here, and names its readers.
 */
export async function plantSecrets(world) {
  const company = await companyWith(world, "PT Toko", EVERY_FEATURE);
  const people = {
    guardian: await world.user("guardian"),
    company,
    viewer: await world.member(company, ["program:read", "finding:read"]),
    billing: await world.member(company, ["wallet:read"]),
    responder: await world.member(company, ["incident:*", "audit:read"]),
    admin: await world.user("admin"),
    superadmin: await world.user("superadmin"),
    finance: await world.user("finance"),
    guest: await world.user("guest"),
    rivalGuardian: await world.user("guardian"),
    rivalCompany: await companyWith(world, "PT Saingan", EVERY_FEATURE),
  };
  const { guardian, admin } = people;
  const admins = ["admin", "superadmin"];
  const insiders = ["company", "viewer", ...admins];

  const program = await world.program(company);
  const cast = { ...people, program };
  const secrets = [];
  const plant = (marker, id, readers) => secrets.push({ marker, id, readers });

  const hidden = await world.program(company, {
    isPrivate: true,
    members: [guardian],
    terms: {
      name: "MARK-private-program",
      about: "MARK-private-about",
      methodology: "MARK-private-method",
      policy: richTextOf("MARK-private-policy"),
      confidentiality: "MARK-private-confidentiality",
      scopes: [
        {
          name: "mark-private.example",
          asset_type: "web",
          instruction: "MARK-private-instruction",
        },
      ],
      exclusions: [{ name: "MARK-private-exclusion", asset_type: "other" }],
    },
  });
  plant("MARK-private-program", hidden._id, [
    "guardian",
    "finance",
    "billing",
    ...insiders,
  ]);
  for (const text of [
    "about",
    "method",
    "policy",
    "confidentiality",
    "instruction",
    "exclusion",
  ])
    plant(`MARK-private-${text}`, null, ["guardian", ...insiders]);

  await plantClubSecrets({ ...cast, program: hidden }, plant);

  const unpublished = await world.program(company, {
    status: "draft",
    terms: { name: "MARK-draft-program" },
  });
  plant("MARK-draft-program", unpublished._id, [
    "finance",
    "billing",
    ...insiders,
  ]);

  for (const [status, readers] of [
    ["draft", ["guardian"]],
    ["review", ["guardian", ...admins]],
    ["patch", ["guardian", ...insiders]],
  ]) {
    const [title, text] = [`MARK-${status}-title`, `MARK-${status}-content`];
    const { data: file } = await ok(
      guardian.upload("bytes", `MARK-${status}-file`),
    );
    const finding = await findingAt(status, cast, {
      title,
      content: text,
      impact: attaching(file),
    });
    plant(title, finding._id, readers);
    plant(text, finding.revisions[0]?._id, readers);
    plant(file.name, file._id, readers);
    if (status !== "patch") continue;

    const { data: log } = await ok(admin.upload("bytes", "MARK-note-file"));
    await ok(comment(admin, finding, "MARK-note", { internal: true }));
    await ok(comment(admin, finding, attaching(log), { internal: true }));
    plant("MARK-note", null, insiders);
    plant(log.name, log._id, insiders);
  }

  const { asset } = await ok(
    company.post("/asset/company/create", {
      name: "MARK-asset-name",
      asset_type: "other",
      owner: "MARK-asset-owner",
      description: "MARK-asset-description",
      tags: ["MARK-asset-tag"],
    }),
  );
  plant("MARK-asset-name", asset._id, insiders);
  for (const field of ["owner", "description", "tag"])
    plant(`MARK-asset-${field}`, null, insiders);

  const [notification] = (await ok(guardian.get("/user/notification")))
    .usernotification;
  plant(notification._id, notification._id, ["guardian"]);
  await plantAnonymousSecrets(world, people, plant);
  await plantAccountSecrets(world, people, plant);
  await plantReplies(people, plant);
  await plantMoneySecrets(people, plant);
  const pentests = await openPentests(world, people);
  await plantEngagementSecrets(world, people, plant, pentests);
  await plantCertificateSecrets(world, people, plant, pentests);
  await plantChecklistSecrets(world, people, plant, pentests);
  await plantProfilingSecrets(world, people, plant, pentests);
  await plantRequestSecrets(world, people, plant);
  await plantScanSecrets(world, people, plant);
  await plantIncidentSecrets(world, people, plant);
  await plantWebhookSecrets(people, plant);
  plant("$argon2id$", null, []);

  return {
    people,
    secrets,
    publicIds: [program._id, company.companyId, guardian.id],
  };
}

async function plantReplies({ company, admin }, plant) {
  for (const [author, title, readers] of [
    [company, "MARK-company-reply", ["company"]],
    [admin, "MARK-staff-reply", ["admin", "superadmin"]],
  ]) {
    const { reply } = await ok(
      author.post("/bugbounty/:role/reply/create", { title, content: title }),
    );
    plant(title, reply._id, readers);
  }
}

async function plantMoneySecrets(people, plant) {
  const { company, guardian, admin, finance } = people;
  const staff = ["finance", "admin", "superadmin"];
  await configure(admin);

  const topUp = await invoice(company, 1000, { legal_name: "MARK-buyer" });
  await ok(receive(finance, topUp));
  plant("MARK-buyer", topUp._id, ["company", "billing", ...staff]);
  const correct = (holder, reason, amount) =>
    ok(
      finance.post(`${ORDER}/adjust`, {
        holder,
        reason,
        amount,
        direction: "credit",
        source: "bank",
      }),
    );
  await correct(guardian.id, "MARK-wallet-correction", 1);
  plant("MARK-wallet-correction", null, ["guardian", ...staff]);
  const { order } = await correct(company.companyId, "MARK-pending-order", 1e9);
  plant("MARK-pending-order", order._id, staff);

  const account = { holder_name: "MARK-holder", account_number: "0055566677" };
  const { bankaccount } = await ok(addAccount(guardian, account));
  plant(bankaccount._id, bankaccount._id, ["guardian"]);
  const line = await approved(
    finance,
    { ...guardian, account: bankaccount._id },
    50_000,
  );
  plant("MARK-holder", line._id, ["guardian", ...staff]);
  // Only a batch's file holds the whole number.
  plant("55566677", (await ok(tryBatch(finance))).batch._id, staff);
}

async function plantClubSecrets(cast, plant) {
  const { company, program } = cast;
  const keepers = ["guardian", "company", "admin", "superadmin"];
  const { credential } = await ok(
    company.post(`${PROGRAM}/${program._id}/credential/create`, {
      label: "MARK-credential",
      secret: "MARK-test-secret",
    }),
  );
  plant("MARK-credential", null, keepers);
  plant("MARK-test-secret", credential._id, keepers);

  const [version] = (
    await ok(company.get(`${PROGRAM}/${program._id}/version/list`))
  ).version;
  plant(version._id, version._id, ["viewer", ...keepers]);
  // It puts the program's name into findings lists, exports, wallets and boards.
  await findingAt("resolve", cast);
}

async function plantAnonymousSecrets(world, { company }, plant) {
  const program = await world.program(company, {
    type: "vdp",
    terms: { accepts_anonymous: true },
  });
  const { token } = await ok(
    world.visitor.post("/bugbounty/public/program/report/create", {
      program: program._id,
      asset: program.scopes[0]._id,
      title: "MARK-anonymous-title",
      content: "Text",
      email: "mark-tipster@ronda.test",
    }),
  );
  plant("MARK-anonymous-title", null, ["admin", "superadmin"]);
  plant("mark-tipster", null, []);
  plant(token, null, []);
}

async function plantAccountSecrets(world, people, plant) {
  const { company, guardian, admin } = people;
  const admins = ["admin", "superadmin"];
  const staff = ["finance", ...admins];

  const check = await submitKyc(guardian, {
    legal_name: "MARK-legal-name",
    document_type: "passport",
    number: "MARKNUMBER",
  });
  await ok(decideKyc(admin, check, "approved"));
  plant(check._id, check._id, ["guardian", ...admins]);
  // Finance compares it with a bank account's holder.
  plant("MARK-legal-name", null, ["guardian", ...staff]);
  plant("MARKNUMBER", null, ["guardian", ...admins]);

  await ok(guardian.put(`/user/update/${guardian.id}`, { bio: "MARK-bio" }));
  plant("MARK-bio", null, ["guardian", ...admins]);

  const { companyId } = company;
  await ok(
    company.put(`/companies/${companyId}`, { pic_name: "MARK-contact" }),
  );
  plant("MARK-contact", null, [
    "company",
    "viewer",
    "billing",
    "responder",
    ...staff,
  ]);

  const { role } = await ok(
    company.post("/user/company/role/create", {
      name: "MARK-role",
      permissions: [grantOf("team:read")],
    }),
  );
  const email = "mark-invitee@ronda.test";
  await ok(
    company.post("/user/company/member/invite", { email, role: role._id }),
  );
  plant("MARK-role", role._id, ["company", "responder", ...staff]);
  plant("mark-invitee", null, ["company", ...admins]);
  const [{ link }] = await world.mailTo(email);
  plant(link.split("/").at(-1), null, []);

  for (const who of ["guardian", "company"]) {
    const name = `MARK-${who}-token`;
    const token = await tokenOf(world, people[who], ["program:read"], { name });
    plant(name, token._id, [who]);
    plant(token.secret, null, []);
  }

  const { id } = await world.user("guardian");
  await ok(
    admin.post(`/user/internal/account/suspend/${id}`, {
      reason: "MARK-suspension",
    }),
  );
  plant("MARK-suspension", null, admins);
}
