import { watchDeadlines } from "../modules/breaches/watch-deadlines";
import { addToIncident } from "../modules/entities/change-incident-entities";
import { changeAccess } from "../modules/incidents/change-access";
import { wazuh } from "./alert-records";
import {
  edit,
  finish,
  follow,
  happened,
  keep,
  moveTo,
  stageIncident,
  takeLead,
} from "./casework";
import type { Stage } from "./stage";
import { stageAlerts, type Feed } from "./stage-alerts";
import { stageBreach } from "./stage-breach";

/** `company`'s alerts, and incidents that are closed, restricted, and against the legal clock. */
export function stageIncidents(stage: Stage): void {
  const feed = stageAlerts(stage);
  stagePhishing(stage, feed);
  stageInsider(stage, feed);
  stageBreach(stage, feed);
  stage.at(0, watchDeadlines);
}

function stagePhishing(stage: Stage, feed: Feed) {
  stage.at(8.5, (ctx) =>
    feed.send(ctx, "generic", [
      {
        rule: "lookalike-sign-in",
        title: "A staff password was entered on a lookalike site",
        severity: "high",
        category: "phishing",
        entities: [
          { type: "user", value: "cs.dina" },
          { type: "url", value: "hxxps://sso-dompetkirana[.]example/masuk" },
        ],
      },
    ]),
  );
  const then = stageIncident(
    stage,
    8.49,
    "manager",
    { title: "Phishing of the customer service team", severity: "high" },
    (ctx) => feed.waiting(ctx, ["lookalike-sign-in"]),
  );
  then(
    8.48,
    "manager",
    takeLead,
    follow("Phishing"),
    happened(2, "A mail about a year-end bonus reaches 14 mailboxes."),
    (ctx, actor, id) =>
      addToIncident(ctx, actor, id, {
        text: "hrd[@]bonus-kirana[.]example\nsso-dompetkirana[.]example\n203.0.113[.]77",
        dry_run: false,
      }),
  );
  then(
    8.45,
    "manager",
    finish("triage"),
    moveTo("containment"),
    keep(
      "bonus.eml",
      "From: hrd@bonus-kirana.example\r\nSubject: Bonus akhir tahun\r\n\r\nMasuk untuk melihat bonus Anda.\r\n",
      "The mail, as it was delivered.",
    ),
  );
  then(8.38, "manager", finish("containment"), moveTo("eradication"));
  then(7.6, "manager", finish("eradication"), moveTo("recovery"));
  then(
    5.1,
    "manager",
    finish("recovery"),
    edit({
      accounts: {
        summary:
          "A mail about a bonus led customer service staff to a copy of our sign-in page. One person entered their password.",
        impact:
          "The second factor stopped the only attempt to use the password. No customer's data was reached.",
        root_cause:
          "The mail gateway let through a domain that had been registered the day before.",
        lessons:
          "Mail from domains under 30 days old now goes to quarantine. Customer service moves to security keys.",
      },
    }),
    moveTo("closed", "The password is reset, and the site is down."),
  );
}

function stageInsider(stage: Stage, feed: Feed) {
  const copying = wazuh(
    "fin-laptop-07",
    {
      id: "100520",
      level: 9,
      description: "Many files copied to a USB drive after hours",
      groups: ["policy_violation"],
    },
    { srcuser: "fin.rudi" },
  );
  stage.at(3.3, (ctx) =>
    feed.send(ctx, "wazuh", [
      copying({ at: ctx.now(), origin: "10.20.8.57", serial: 1 }),
    ]),
  );
  const then = stageIncident(
    stage,
    3.25,
    "company",
    {
      title: "Files copied from a finance laptop",
      severity: "medium",
      is_restricted: true,
    },
    (ctx) => feed.waiting(ctx, ["100520"]),
  );
  then(3.2, "company", takeLead, (ctx, actor, id) =>
    changeAccess(ctx, actor, id, {
      add: [stage.actor("manager").id],
      remove: [],
    }),
  );
  then(
    2.9,
    "company",
    happened(1, "The laptop and the drive are handed in."),
    moveTo("eradication"),
  );
}
