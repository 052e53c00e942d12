import {
  GUARDIAN_FINDINGS,
  GUARDIAN_PROGRAMS,
  type GuardianFindings,
  type GuardianPrograms,
} from "@ronda/domain";
import { listPath } from "@ronda/ui";

export const SUBMISSIONS_PATH = "/dg/submission";
export const WAITING_PATH = `${SUBMISSIONS_PATH}/waiting`;
export const PROGRAMS_PATH = "/dg/program";

const { questions, retests, offers, open } = GUARDIAN_FINDINGS;
const { assignments, news } = GUARDIAN_PROGRAMS;
const sort = ["status_changed_at"];

export const FINDING_LINKS: Record<GuardianFindings, string> = {
  questions: listPath(SUBMISSIONS_PATH, { ...questions, sort }),
  retests: listPath(WAITING_PATH, { status: retests.status, sort }),
  offers: listPath(SUBMISSIONS_PATH, { ...offers, sort }),
  drafts: listPath(`${SUBMISSIONS_PATH}/draft`, { sort }),
  open: listPath(SUBMISSIONS_PATH, open),
};

export const PROGRAM_LINKS: Record<GuardianPrograms, string> = {
  invitations: `${PROGRAMS_PATH}/invited`,
  assignments: listPath(`${PROGRAMS_PATH}/assessment`, {
    status: assignments.status,
    membership: assignments.membership,
  }),
  news: listPath(PROGRAMS_PATH, { ...news, sort: ["-changed_at"] }),
};
