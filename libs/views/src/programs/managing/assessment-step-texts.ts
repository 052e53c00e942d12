import { STEP_TEXTS } from "./step-texts";

export const ASSESSMENT_STEP_TEXTS = {
  ...STEP_TEXTS,
  request_review: { en: "Submit assessment", id: "Ajukan asesmen" },
  request_reviewTitle: {
    en: "Submit this assessment?",
    id: "Ajukan asesmen ini?",
  },
  request_reviewHint: {
    en: "Staff answer with a quote, or approve it if it uses credit. Nothing is charged yet. From now on, only staff can edit it.",
    id: "Staf akan mengirim penawaran, atau menyetujuinya jika memakai kredit. Belum ada biaya. Setelah ini, hanya staf yang dapat mengubahnya.",
  },
  request_reviewDone: { en: "Assessment submitted", id: "Asesmen diajukan" },

  cancel_review: { en: "Withdraw submission", id: "Tarik pengajuan" },
  cancel_reviewTitle: {
    en: "Withdraw this assessment?",
    id: "Tarik pengajuan asesmen ini?",
  },
  cancel_reviewHint: {
    en: "It becomes a draft, which you can edit and submit again. Any quote for it lapses.",
    id: "Asesmen kembali menjadi draf, yang dapat Anda ubah dan ajukan lagi. Penawaran yang sudah ada menjadi batal.",
  },
  cancel_reviewDone: { en: "Submission withdrawn", id: "Pengajuan ditarik" },

  approveTitle: { en: "Approve this assessment?", id: "Setujui asesmen ini?" },
  approveHint_one: {
    en: "It uses {{count}} day of the company's credit, and opens for guardians to be assigned. Be sure that the targets are the company's.",
    id: "Asesmen ini memakai {{count}} hari kredit perusahaan, lalu guardian dapat ditugaskan. Pastikan targetnya milik perusahaan tersebut.",
  },
  approveHint_other: {
    en: "It uses {{count}} days of the company's credit, and opens for guardians to be assigned. Be sure that the targets are the company's.",
    id: "Asesmen ini memakai {{count}} hari kredit perusahaan, lalu guardian dapat ditugaskan. Pastikan targetnya milik perusahaan tersebut.",
  },
  approveDone: { en: "Assessment approved", id: "Asesmen disetujui" },

  send_backTitle: {
    en: "Send this assessment back?",
    id: "Kembalikan asesmen ini?",
  },
  send_backHint: {
    en: "It becomes a draft again, and any quote for it lapses. Tell the company what to change.",
    id: "Asesmen kembali menjadi draf, dan penawaran yang sudah ada menjadi batal. Beri tahu perusahaan apa yang perlu diubah.",
  },
  send_backDone: { en: "Assessment sent back", id: "Asesmen dikembalikan" },

  holdTitle: {
    en: "Put this assessment on hold?",
    id: "Tangguhkan asesmen ini?",
  },
  holdHint: {
    en: "The team can report and mark nothing until it is resumed. Its dates do not move.",
    id: "Tim tidak dapat melapor atau menandai checklist sampai asesmen dilanjutkan. Jadwalnya tidak bergeser.",
  },
  holdDone: { en: "Assessment put on hold", id: "Asesmen ditangguhkan" },

  resumeTitle: { en: "Resume this assessment?", id: "Lanjutkan asesmen ini?" },
  resumeHint: {
    en: "The team can work again, at once.",
    id: "Tim langsung dapat bekerja lagi.",
  },
  resumeDone: { en: "Assessment resumed", id: "Asesmen dilanjutkan" },
};
