import type { NoticeFacts } from "@ronda/contract";
import { breachOf } from "../modules/breaches/breaches.queries";
import { recordNoticeSent } from "../modules/breaches/change-notice";
import { markBreach } from "../modules/breaches/mark-breach";
import { createRegulator } from "../modules/breaches/regulators";
import { saveNoticeFacts } from "../modules/breaches/save-facts";
import { addIncidentComment } from "../modules/incident-timeline/add-comment";
import { callStaff } from "../modules/incidents/staff-help";
import { single } from "../platform/database/db";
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
import type { Feed } from "./stage-alerts";

const ORIGIN = "198.51.100.23";

const FACTS: NoticeFacts = {
  data_kinds: ["full_name"],
  other_data: {
    en: "Phone numbers and shop addresses",
    id: "Nomor telepon dan alamat toko",
  },
  people: 4200,
  is_estimate: true,
  when: {
    en: "Over about three hours on the day we learned of it.",
    id: "Selama sekitar tiga jam pada hari kami mengetahuinya.",
  },
  how: {
    en: "Someone used a partner's leaked API key to download merchants' profiles.",
    id: "Seseorang memakai kunci API mitra yang bocor untuk mengunduh profil merchant.",
  },
  handling: {
    en: "We revoked the key, limited the endpoint's rate and are replacing every partner's key.",
    id: "Kami mencabut kunci tersebut, membatasi laju endpoint, dan sedang mengganti kunci seluruh mitra.",
  },
  advice: {
    en: "Distrust calls that claim to be from us. We never ask for a PIN or a code.",
    id: "Waspadai telepon yang mengatasnamakan kami. Kami tidak pernah meminta PIN atau kode OTP.",
  },
  contact: "privasi@kirana.example",
};

/** A leak with about two of its three days left, to which staff have been called. */
export function stageBreach(stage: Stage, feed: Feed): void {
  stage.at(44, (ctx) =>
    createRegulator(ctx, stage.actor("company"), {
      name: "Sector regulator (example)",
      hours: 24,
      scope: "breach",
    }),
  );
  stage.at(1.2, (ctx) =>
    feed.send(
      ctx,
      "generic",
      [1, 2, 3].map((id) => ({
        id,
        rule: "bulk-read",
        title: "One API key read thousands of merchant profiles",
        severity: "critical",
        category: "data_theft",
        origin: ORIGIN,
        entities: [
          { type: "domain", value: "api.dompetkirana.example" },
          { type: "user", value: "partner-kasirku" },
        ],
      })),
    ),
  );
  const then = stageIncident(
    stage,
    1.19,
    "manager",
    {
      title: "Merchant profiles downloaded with a leaked key",
      severity: "critical",
    },
    (ctx) => feed.waiting(ctx, ["bulk-read"]),
  );
  then(
    1.185,
    "manager",
    takeLead,
    follow("Data leak"),
    happened(
      3,
      "The first request with the partner's key arrives from an unknown address.",
    ),
  );
  then(
    1.15,
    "manager",
    finish("triage"),
    moveTo("containment"),
    keep(
      "gateway.log",
      `${ORIGIN} GET /v2/merchants?page=1 200\n${ORIGIN} GET /v2/merchants?page=2 200\n`,
      "The gateway's lines for that key.",
    ),
    edit({
      accounts: {
        summary:
          "A partner's API key was published in a code repository, and used to page through merchant profiles.",
        impact:
          "About 4,200 merchants' names, phone numbers and shop addresses. No balance, PIN or identity document.",
      },
    }),
  );
  then(
    1.12,
    "company",
    (ctx, actor, id) =>
      markBreach(ctx, actor, id, { known_at: ctx.now().toISOString() }),
    (ctx, actor, id) =>
      saveNoticeFacts(ctx, actor, id, { revision: 0, ...FACTS }),
    (ctx, actor, id) =>
      callStaff(
        ctx,
        actor,
        id,
        "Please help us check what else this key could read.",
      ),
  );
  then(
    1.1,
    "manager",
    finish("containment", "Send the written notices"),
    moveTo("eradication"),
  );
  then(0.8, "admin", (ctx, actor, id) =>
    addIncidentComment(
      ctx,
      actor,
      id,
      "The key's scope was merchants:read alone, and the logs show no other path.",
    ),
  );
  then(0.6, "company", async (ctx, actor, id) => {
    const { notices } = await breachOf(ctx, actor, id);
    const { _id } = single(
      notices.filter((one) => one.recipient === "regulator"),
    );
    await recordNoticeSent(ctx, actor, _id, {
      sent_at: ctx.now().toISOString(),
      channel: "The regulator's reporting portal",
    });
  });
}
