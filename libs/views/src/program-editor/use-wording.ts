import { isAssessment, type ProgramType } from "@ronda/domain";
import { defineTexts } from "@ronda/ui";
import { ASSESSMENT_STEP_TEXTS } from "../programs/managing/assessment-step-texts";
import { EDITOR_TEXTS, useTexts } from "./texts";

const useAssessmentTexts = defineTexts("assessment-editor", {
  ...EDITOR_TEXTS,
  newTitle: { en: "New assessment", id: "Asesmen baru" },
  newHint: {
    en: "Choose a service, list the targets and plan the work. Nothing is charged for a draft.",
    id: "Pilih layanan, cantumkan target, lalu rencanakan pekerjaannya. Draf tidak dikenai biaya.",
  },
  editTitle: { en: "Edit assessment", id: "Ubah asesmen" },
  openProgram: { en: "Back to the assessment", id: "Kembali ke asesmen" },
  locked: {
    en: "This assessment cannot be edited",
    id: "Asesmen ini tidak dapat diubah",
  },
  inReview: {
    en: "It has been submitted. Withdraw it to edit it, or ask Ronda's staff.",
    id: "Asesmen sudah diajukan. Tarik pengajuannya untuk mengubahnya, atau hubungi staf Ronda.",
  },
  lockedHint: {
    en: "Once it has started only Ronda's staff can change it, and nobody can after it ends.",
    id: "Setelah dimulai, hanya staf Ronda yang dapat mengubahnya. Setelah berakhir, asesmen tidak dapat diubah.",
  },
  isLive: {
    en: "This assessment has started. You see the difference before anything changes for its team.",
    id: "Asesmen ini sudah dimulai. Anda dapat memeriksa perbedaannya sebelum perubahan berlaku bagi tim.",
  },
  review: ASSESSMENT_STEP_TEXTS.request_review,
  sentForReview: ASSESSMENT_STEP_TEXTS.request_reviewDone,
  published: { en: "Changes saved", id: "Perubahan disimpan" },
  previewPrivate: {
    en: "This is what the assigned guardians will read, with your unsaved changes.",
    id: "Inilah yang akan dibaca guardian yang ditugaskan, termasuk perubahan yang belum Anda simpan.",
  },
  publishTitle: {
    en: "Publish these changes?",
    id: "Terbitkan perubahan ini?",
  },
  publishHint: {
    en: "They apply at once. The invoice and the guardians' fees stay as agreed.",
    id: "Perubahan langsung berlaku. Faktur dan honor guardian tetap seperti yang disepakati.",
  },
});

/** The editor's texts, in the words that suit this type. */
export function useWording(type: ProgramType) {
  const bounty = useTexts();
  const assessment = useAssessmentTexts();
  return isAssessment(type) ? assessment : bounty;
}
