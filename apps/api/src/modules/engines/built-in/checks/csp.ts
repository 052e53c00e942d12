import type { PassiveCheck, Rule } from "../check";
import { readPolicies, readPolicy, scriptsAllowedBy } from "../content-policy";
import { headerOf, withHeaders } from "../evidence";
import { metaOf } from "../page-head";
import type { Reply } from "../prober";
import { documentsOf, hasDocument, type Site } from "../site";
import * as RULES from "./csp.rules";

const HEADER = "Content-Security-Policy";
const TRIAL_HEADER = "Content-Security-Policy-Report-Only";

function rulesBrokenBy(page: Reply, metas: string[]): Rule[] {
  const policies = [
    ...readPolicies(headerOf(page, HEADER)),
    ...metas.map(readPolicy),
  ].filter(({ size }) => size);
  const allowed = scriptsAllowedBy(policies);
  if (allowed.all) {
    if (headerOf(page, TRIAL_HEADER)) return [RULES.REPORT_ONLY];
    return [policies.length ? RULES.NO_SCRIPT_RULE : RULES.MISSING];
  }
  return [
    ...(allowed.inline ? [RULES.INLINE] : []),
    ...(allowed.anyHost ? [RULES.ANY_HOST] : []),
    ...(allowed.eval ? [RULES.EVAL] : []),
  ];
}

export const csp: PassiveCheck<Site> = {
  family: "csp",
  name: { en: "Content Security Policy", id: "Content Security Policy" },
  praise: {
    en: "A policy limits which scripts the page may run.",
    id: "Ada kebijakan yang membatasi skrip yang boleh dijalankan halaman.",
  },
  appliesTo: hasDocument,
  *run(site) {
    for (const page of documentsOf(site)) {
      const metas = metaOf(page, "http-equiv", HEADER.toLowerCase());
      const trial = headerOf(page, TRIAL_HEADER) ? [TRIAL_HEADER] : [];
      const evidence = [
        withHeaders(page, HEADER, ...trial),
        ...metas.map((policy) => `<meta> ${policy}`),
      ].join("\n");
      for (const rule of rulesBrokenBy(page, metas)) yield { rule, evidence };
    }
  },
};
