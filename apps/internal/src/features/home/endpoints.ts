import { defineQuery } from "@ronda/api-client";
import { setupChecklist } from "@ronda/contract";

export const useChecklist = defineQuery(setupChecklist, {
  provides: ["Platform", "Account", "Team"],
});
