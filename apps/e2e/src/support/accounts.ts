export type Account =
  | "guardian"
  | "guardian2"
  | "kevin"
  | "tenri"
  | "company"
  | "company2"
  | "superadmin"
  | "admin"
  | "finance";

export function credentialsOf(account: Account) {
  return { email: `${account}@ronda.test`, password: "Ronda-Demo-Malam-7" };
}
