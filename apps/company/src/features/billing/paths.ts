import { BILLING_PATH, STATEMENT_PATH } from "@ronda/domain";

export const TAB_PATHS = {
  overview: BILLING_PATH,
  topUps: `${BILLING_PATH}/top-up`,
  statement: STATEMENT_PATH,
};
