import type { Breach, BreachNotice } from "@ronda/contract";
import { allowedOf, can, isInPerson, type Actor } from "../../platform/actor";
import type { NoticeRow, RegulatorRow } from "./breaches.table";

/** The duty is the company's own. Closing the incident ends none of it. */
export function mayGiveNotice(actor: Actor): boolean {
  const isCompany = actor.role === "company" && isInPerson(actor);
  return isCompany && can(actor, "incident:respond");
}

export function breachActions(
  isMarked: boolean,
  notices: NoticeRow[],
): Breach["allowed_actions"] {
  return allowedOf({
    mark: !isMarked,
    move: isMarked,
    withdraw: isMarked,
    edit_facts: notices.length > 0,
    add_public: isMarked && !notices.some((one) => one.recipient === "public"),
  });
}

export function noticeActions(
  notice: NoticeRow,
): BreachNotice["allowed_actions"] {
  const isSent = notice.sentAt !== null;
  const isByLaw = ["subjects", "authority"].includes(notice.recipient);
  return allowedOf({
    send: !isSent,
    unsend: isSent,
    move: !notice.followsBreach,
    remove: !isSent && !isByLaw,
  });
}

export function isAddable(
  { id, scope }: RegulatorRow,
  isMarked: boolean,
  notices: NoticeRow[],
): boolean {
  const isAdded = notices.some(({ regulatorId }) => regulatorId === id);
  return !isAdded && (isMarked || scope === "any");
}
