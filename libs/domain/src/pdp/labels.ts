import type { Language, Localized } from "../language";
import {
  PDP_DUTY_RULES,
  type PdpAnswer,
  type PdpDuty,
  type PdpSection,
} from "./duties";
import type { PdpPriority } from "./readiness";

export const PDP_SECTION_LABELS: Record<PdpSection, Localized> = {
  basis: { en: "Basis and consent", id: "Dasar dan persetujuan" },
  rights: { en: "People's rights", id: "Hak subjek data" },
  governance: { en: "Governance", id: "Tata kelola" },
  security: { en: "Security and breaches", id: "Keamanan dan kebocoran" },
  retention: { en: "Retention and erasure", id: "Retensi dan penghapusan" },
  sharing: { en: "Other parties", id: "Pihak lain" },
};

export const PDP_ANSWER_LABELS: Record<PdpAnswer | "none", Localized> = {
  yes: { en: "Yes", id: "Ya" },
  partly: { en: "Partly", id: "Sebagian" },
  no: { en: "No", id: "Tidak" },
  unsure: { en: "Not sure", id: "Belum tahu" },
  not_applicable: { en: "Does not apply", id: "Tidak berlaku" },
  none: { en: "Not answered", id: "Belum dijawab" },
};

export const PDP_PRIORITY_LABELS: Record<PdpPriority, Localized> = {
  high: { en: "High priority", id: "Prioritas tinggi" },
  medium: { en: "Medium priority", id: "Prioritas sedang" },
  low: { en: "Low priority", id: "Prioritas rendah" },
};

/** They go wherever a score does. */
export const PDP_CAVEATS = {
  advice: {
    en: "This is not legal advice, nor proof of compliance. It rests on unverified answers about a controller's main duties, and leaves out the law's exemptions, its implementing regulations and sector rules.",
    id: "Ini bukan nasihat hukum dan bukan bukti kepatuhan. Hasilnya bersandar pada jawaban yang tidak diverifikasi tentang kewajiban utama pengendali data, dan tidak mencakup pengecualian dalam undang-undang, peraturan pelaksana, maupun aturan sektoral.",
  },
  scoring: {
    en: "Each question weighs 1 to 3. The weights and priorities are Ronda's, not the law's. Yes earns the whole weight and Partly half. No, Not sure and an unanswered question earn nothing. A duty that does not apply is left out.",
    id: "Setiap pertanyaan berbobot 1 sampai 3. Bobot dan prioritas ditetapkan Ronda, bukan undang-undang. Ya mendapat bobot penuh dan Sebagian mendapat separuh. Tidak, Belum tahu, dan pertanyaan yang belum dijawab tidak mendapat nilai. Kewajiban yang tidak berlaku tidak dihitung.",
  },
} satisfies Record<string, Localized>;

/** `Articles 7 and 32`. */
export function citePdpDuty(duty: PdpDuty, language: Language): string {
  const { articles } = PDP_DUTY_RULES[duty];
  const word = { en: articles[1] ? "Articles" : "Article", id: "Pasal" };
  const numbers = new Intl.ListFormat(language).format(articles.map(String));
  return `${word[language]} ${numbers}`;
}
