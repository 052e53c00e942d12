import type { Localized } from "@ronda/domain";

export const TEXTS = {
  starting: (origin: string) => ({
    en: `Nuclei is running its templates on ${origin}.`,
    id: `Nuclei menjalankan templatnya terhadap ${origin}.`,
  }),
  barred: (count: number) => ({
    en: `Connections to other hosts or ports that were blocked: ${count}.`,
    id: `Koneksi ke host atau port lain yang diblokir: ${count}.`,
  }),
  patchy: (count: number) => ({
    en: `Connections to the target that failed: ${count}. This scan may have missed something, so it closes nothing.`,
    id: `Koneksi ke target yang gagal: ${count}. Mungkin ada yang terlewat, jadi pemindaian ini tidak menutup apa pun.`,
  }),
  doubtful: (why: Localized) => ({
    en: `${why.en} This scan may have missed something, so it closes nothing.`,
    id: `${why.id} Mungkin ada yang terlewat, jadi pemindaian ini tidak menutup apa pun.`,
  }),
  noTemplates: {
    en: "Nuclei has no templates to run. Whoever operates Ronda must install them.",
    id: "Nuclei tidak memiliki templat untuk dijalankan. Pengelola Ronda perlu memasangnya.",
  },
  gaveUp: (host: string) => ({
    en: `Nuclei gave up on ${host} after too many errors.`,
    id: `Nuclei berhenti memindai ${host} karena terlalu banyak galat.`,
  }),
  neverReached: (host: string) => ({
    en: `Nuclei ended without reaching ${host}.`,
    id: `Nuclei selesai tanpa pernah menjangkau ${host}.`,
  }),
};
