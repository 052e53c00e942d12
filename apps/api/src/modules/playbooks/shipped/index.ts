import type { PlaybookContent } from "../playbooks.table";
import { ACCOUNT_TAKEOVER } from "./account-takeover";
import { DATA_LEAK } from "./data-leak";
import { PHISHING } from "./phishing";
import { RANSOMWARE } from "./ransomware";

/** Companies' edits and incidents' tasks hold these ids, so none may change. */
export const SHIPPED_PLAYBOOKS = {
  ransomware: { _id: "6f1d0c52-8a3e-4b57-9c41-2e7a5d90b101", ...RANSOMWARE },
  dataLeak: { _id: "6f1d0c52-8a3e-4b57-9c41-2e7a5d90b102", ...DATA_LEAK },
  phishing: { _id: "6f1d0c52-8a3e-4b57-9c41-2e7a5d90b103", ...PHISHING },
  accountTakeover: {
    _id: "6f1d0c52-8a3e-4b57-9c41-2e7a5d90b104",
    ...ACCOUNT_TAKEOVER,
  },
};

export function shippedPlaybook(id: string): PlaybookContent | undefined {
  return Object.values(SHIPPED_PLAYBOOKS).find(({ _id }) => _id === id);
}
