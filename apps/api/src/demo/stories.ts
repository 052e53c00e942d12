import type { FindingStatus, Localized, RejectReason } from "@ronda/domain";

export type Who = "reporter" | "triager" | "company" | "admin";

/** One thing that happens to a finding, about `after` days after the last. */
export type Step = { by: Who; after: number } & (
  | {
      status: FindingStatus | "same";
      verdict?: RejectReason;
      reason?: Localized;
      /** The attack turns out to need more privileges than was claimed. */
      lowersScore?: true;
    }
  | { says: Localized; internal?: true; needsInfo?: true }
);

export const review: Step = { by: "triager", after: 0.8, status: "review" };
export const validate: Step = { by: "triager", after: 1.5, status: "validate" };
export const accept: Step = {
  by: "company",
  after: 4,
  status: "validate-success",
};
const patch: Step = { by: "company", after: 4, status: "patch" };
const retest: Step = { by: "company", after: 12, status: "retest" };
const resolve: Step = { by: "reporter", after: 6, status: "resolve" };
const mend = [patch, retest, resolve];

const reproduced: Step = {
  by: "triager",
  after: 0.3,
  says: {
    en: "Reproduced with our own test account. Thank you for the clear steps.",
    id: "Berhasil kami reproduksi dengan akun uji sendiri. Terima kasih atas langkahnya yang jelas.",
  },
};

const ticket: Step = {
  by: "company",
  after: 0.5,
  internal: true,
  says: {
    en: "Handed to the platform team for the next release. The logs show no earlier abuse.",
    id: "Sudah diteruskan ke tim platform untuk rilis berikutnya. Tidak ada jejak penyalahgunaan di log.",
  },
};

const askAndAnswer: Step[] = [
  {
    by: "triager",
    after: 0.4,
    needsInfo: true,
    says: {
      en: "We get a different response. Which account type did you use, and at what time?",
      id: "Respons yang kami terima berbeda. Jenis akun apa yang Anda pakai, dan pukul berapa?",
    },
  },
  {
    by: "reporter",
    after: 3,
    says: {
      en: "A new, unverified account, at about 21.30 WIB. It still works today.",
      id: "Akun baru yang belum diverifikasi, sekitar pukul 21.30 WIB. Hari ini masih bisa.",
    },
  },
];

const needsPrivileges = {
  en: "This takes an account with elevated privileges, so the score is lower.",
  id: "Serangan ini memerlukan akun dengan hak akses tinggi, jadi skornya lebih rendah.",
};

const reject = (verdict: RejectReason, reason: Localized): Step => ({
  by: "triager",
  after: 1.5,
  status: "reject",
  verdict,
  reason,
});

export const duplicate = reject("duplicate", {
  en: "Another guardian reported this before you, and a fix is under way.",
  id: "Guardian lain sudah lebih dulu melaporkannya, dan perbaikan sedang berjalan.",
});

export const informative = reject("informative", {
  en: "This is how it is meant to work, and a later check stops the abuse.",
  id: "Perilaku ini memang disengaja, dan pemeriksaan berikutnya mencegah penyalahgunaan.",
});

const notReproducible = reject("not_reproducible", {
  en: "We tried three accounts and could not reproduce this.",
  id: "Kami mencoba tiga akun dan tidak berhasil mereproduksinya.",
});

const acceptRisk: Step = {
  by: "company",
  after: 9,
  status: "resolve",
  reason: {
    en: "This service is retired next quarter; we will monitor it until then.",
    id: "Layanan ini dihentikan kuartal depan; sampai saat itu akan kami pantau.",
  },
};

const stillThere: Step = {
  by: "reporter",
  after: 3,
  status: "patch",
  reason: {
    en: "Fixed on the new endpoint, but the old version still answers.",
    id: "Sudah beres di endpoint baru, tetapi versi lamanya masih bisa diakses.",
  },
};

export const USUAL_STORY = [review, validate, accept, ...mend];
export const RISK_ACCEPTED = [review, validate, accept, acceptRisk];
export const RETESTED_TWICE = [
  review,
  reproduced,
  validate,
  accept,
  patch,
  retest,
  stillThere,
  retest,
  resolve,
];

/** Each runs from submission, and stops wherever today finds it. */
export const STORIES: Step[][] = [
  USUAL_STORY,
  [review, reproduced, validate, accept, ticket, ...mend],
  [review, duplicate],
  [review, ...askAndAnswer, validate, accept, ...mend],
  RETESTED_TWICE,
  [review, informative],
  [
    review,
    validate,
    { ...accept, lowersScore: true, reason: needsPrivileges },
    ticket,
    ...mend,
  ],
  [review, reproduced, validate, accept, ...mend],
  RISK_ACCEPTED,
  [review, ...askAndAnswer, notReproducible],
  [
    review,
    validate,
    { by: "company", after: 2, status: "review", reason: needsPrivileges },
    { ...validate, lowersScore: true },
    accept,
    ...mend,
  ],
  [
    review,
    validate,
    accept,
    {
      by: "admin",
      after: 2,
      status: "same",
      lowersScore: true,
      reason: needsPrivileges,
    },
    ...mend,
  ],
  [{ by: "reporter", after: 0.5, status: "reject" }],
];

export const BRISK_STORY = USUAL_STORY.map((step) => ({ ...step, after: 0.3 }));
