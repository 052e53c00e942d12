import { hash, verify } from "@node-rs/argon2";
import { passwordProblem } from "@ronda/domain";
import { invalid } from "../../platform/errors";

// The library's default algorithm is Argon2id. The costs are OWASP's minimum.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export function hashPassword(password: string): Promise<string> {
  return hash(password, COST);
}

/** Refuses one that breaks the rule, at the field `password`. */
export async function hashNewPassword(password: string): Promise<string> {
  const problem = await passwordProblem(password);
  if (problem) throw invalid("password", problem);
  return hashPassword(password);
}

/** With no hash it takes as long, so timing does not tell who has an account. */
export async function isPassword(
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password);
  await hashPassword(password);
  return false;
}
