type DemoAccount =
  | "guardian"
  | "guardian2"
  | "kevin"
  | "tenri"
  | "company"
  | "company2"
  | "manager"
  | "viewer"
  | "superadmin"
  | "admin"
  | "finance";

export interface Login {
  email: string;
  password: string;
}

/** One of the demo's, by name, or one that a test has made. */
export type Account = DemoAccount | Login;

export const PASSWORD = "Ronda-Demo-Malam-7";

export function credentialsOf(account: Account): Login {
  if (typeof account === "string") {
    return { email: `${account}@ronda.test`, password: PASSWORD };
  }
  return { email: account.email, password: account.password };
}
