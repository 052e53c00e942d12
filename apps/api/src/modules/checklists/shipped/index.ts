import type { ChecklistTemplateInput } from "@ronda/contract";
import type { AssetType } from "@ronda/domain";
import { API_GROUPS } from "./api";
import { BASELINE_GROUPS } from "./baseline";
import { MOBILE_GROUPS } from "./mobile";
import { WEB_ACCESS } from "./web-access";
import { WEB_BEHAVIOUR } from "./web-behaviour";
import { WEB_INPUT } from "./web-input";
import { WEB_SURFACE } from "./web-surface";

// The ids are OWASP's (https://owasp.org). The wording is Ronda's own.

const web = {
  name: { en: "Web application (WSTG 4.2)", id: "Aplikasi web (WSTG 4.2)" },
  groups: [...WEB_SURFACE, ...WEB_ACCESS, ...WEB_INPUT, ...WEB_BEHAVIOUR],
};
const api = {
  name: {
    en: "API (Security Top 10 2023)",
    id: "API (Security Top 10 2023)",
  },
  groups: API_GROUPS,
};
const mobile = {
  name: { en: "Mobile app (MASVS 2.1)", id: "Aplikasi seluler (MASVS 2.1)" },
  groups: MOBILE_GROUPS,
};
const baseline = {
  name: {
    en: "Baseline for any system",
    id: "Pemeriksaan dasar untuk semua sistem",
  },
  groups: BASELINE_GROUPS,
};

export const SHIPPED_CHECKLISTS: ChecklistTemplateInput[] = [
  web,
  api,
  mobile,
  baseline,
];

export const SHIPPED_DEFAULTS: Record<AssetType, ChecklistTemplateInput> = {
  web,
  wildcard: web,
  api,
  android: mobile,
  ios: mobile,
  network: baseline,
  source_code: baseline,
  executable: baseline,
  hardware: baseline,
  smart_contract: baseline,
  other: baseline,
};
