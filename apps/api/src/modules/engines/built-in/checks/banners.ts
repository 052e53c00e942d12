import type { PassiveCheck, Rule } from "../check";
import { detourOf } from "../detour";
import { headerOf, withHeaders } from "../evidence";
import { rfc } from "../references";
import { ownReplies, type Site } from "../site";

const HEADERS = [
  "Server",
  "X-Powered-By",
  "X-AspNet-Version",
  "X-AspNetMvc-Version",
  "X-Generator",
];
/** Not the digit in a name such as `AmazonS3`, nor a node's number in brackets. */
const VERSION = /\d\.\d|^[^(]*[/ ]v?\d+( |$)/;

const revealing = (header: string): Rule => ({
  id: "version-banner",
  severity: "low",
  weakness: "CWE-497",
  reference: rfc(9110, "17.12"),
  title: {
    en: `The ${header} header gives away a version`,
    id: `Header ${header} membocorkan nomor versi`,
  },
  description: {
    en: "An exact version tells an attacker which known flaws to try, and lets search engines list the site when a new one is published.",
    id: "Nomor versi yang persis memberi tahu penyerang celah mana yang patut dicoba, dan membuat situs mudah dicari saat celah baru diumumkan.",
  },
  remediation: {
    en: "Remove the header or its version: server_tokens off in nginx, ServerTokens Prod in Apache, expose_php = Off in PHP. Hiding a version does not replace updating it.",
    id: "Hapus header atau nomor versinya: server_tokens off di nginx, ServerTokens Prod di Apache, expose_php = Off di PHP. Menyembunyikan versi bukan pengganti pembaruan.",
  },
});

export const banners: PassiveCheck<Site> = {
  family: "banners",
  name: { en: "Version banners", id: "Informasi versi" },
  praise: {
    en: "The headers name no software version.",
    id: "Header tidak menyebutkan versi perangkat lunak.",
  },
  doubtAbout: detourOf,
  *run(site) {
    const replies = ownReplies(site);
    for (const header of HEADERS) {
      const reply = replies.find((one) => VERSION.test(headerOf(one, header)));
      if (!reply) continue;
      const evidence = withHeaders(reply, header);
      yield { rule: revealing(header), parameter: header, evidence };
    }
  },
};
