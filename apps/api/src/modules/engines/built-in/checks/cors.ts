import { requireAnswer } from "../blocked";
import type { Check, Rule } from "../check";
import { detourOf } from "../detour";
import { headerOf, withHeaders } from "../evidence";
import { mdnHeader } from "../references";
import { ownReplies, type Site } from "../site";

const ORIGIN = "Access-Control-Allow-Origin";
const CREDENTIALS = "Access-Control-Allow-Credentials";

const REFLECTED: Rule = {
  id: "cors-reflected-origin",
  severity: "high",
  weakness: "CWE-942",
  reference: mdnHeader(ORIGIN),
  title: {
    en: "CORS trusts any origin, with credentials",
    id: "CORS memercayai origin mana pun, beserta kredensial",
  },
  description: {
    en: "The server approves whatever origin asks, and allows cookies. A site that a signed-in user opens can read this one's answers as that user, wherever the browser sends the cookies along.",
    id: "Server menyetujui origin apa pun yang meminta, dan mengizinkan cookie. Situs lain yang dibuka pengguna yang sedang masuk dapat membaca jawaban situs ini atas nama pengguna itu, selama peramban menyertakan cookie-nya.",
  },
  remediation: {
    en: "Compare Origin with a fixed list of whole origins, send the CORS headers only on a match, and add Vary: Origin.",
    id: "Cocokkan Origin dengan daftar tetap berisi origin lengkap, kirim header CORS hanya jika cocok, dan tambahkan Vary: Origin.",
  },
};

const NULL: Rule = {
  ...REFLECTED,
  id: "cors-null-origin",
  title: {
    en: "CORS trusts the null origin, with credentials",
    id: "CORS memercayai origin null, beserta kredensial",
  },
  description: {
    en: "Any site can take on the null origin, from a sandboxed frame, and so read this one's answers as the signed-in user.",
    id: "Situs mana pun dapat memakai origin null melalui bingkai sandbox, lalu membaca jawaban situs ini atas nama pengguna yang sedang masuk.",
  },
  remediation: {
    en: "Take null out of the allowed origins, and list only whole https:// origins.",
    id: "Hapus null dari daftar origin yang diizinkan, dan cantumkan hanya origin https:// yang lengkap.",
  },
};

/** Nobody can hold a name under `.invalid`, so no list has it. */
const STRANGERS = [
  ["https://stranger.invalid", REFLECTED],
  ["null", NULL],
] as const;

export const cors: Check<Site> = {
  family: "cors",
  name: { en: "CORS", id: "CORS" },
  doubtAbout: detourOf,
  async *run(site, prober) {
    const { url } = ownReplies(site).at(-1) ?? site;
    for (const [origin, rule] of STRANGERS) {
      const reply = await requireAnswer(
        prober,
        await prober.get(url, { origin }),
      );
      const isTrusted =
        headerOf(reply, ORIGIN) === origin &&
        headerOf(reply, CREDENTIALS) === "true";
      const answer = withHeaders(reply, ORIGIN, CREDENTIALS);
      if (isTrusted) yield { rule, evidence: `Origin: ${origin}\n${answer}` };
    }
  },
};
