import { useUser } from "@ronda/auth";
import { isAdmin } from "@ronda/domain";
import { AdminHome } from "./admin-home";
import { FinanceHome } from "./finance-home";

/** Finance may not list findings, so its home never asks for them. */
export function HomePage() {
  return isAdmin(useUser().role) ? <AdminHome /> : <FinanceHome />;
}
