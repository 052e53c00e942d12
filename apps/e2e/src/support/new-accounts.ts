import type { APIRequestContext } from "@playwright/test";
import * as contract from "@ronda/contract";
import { PASSWORD, type Login } from "./accounts";
import { apiOver } from "./api";
import type { LinkInMail } from "./mailbox";

/** The user as they were once they had joined. */
export type NewAccount = contract.User & Login;

export function newcomer(kind: string) {
  const tag = crypto.randomUUID().slice(0, 8);
  const email = `${kind}-${tag}@ronda.test`;
  return {
    tag,
    person: { email, password: PASSWORD, full_name: `Rani ${tag}` },
  };
}

/** `http` holds the cookie of the session that registering began. */
export async function verify(http: APIRequestContext, link: string) {
  const token = new URLSearchParams(link.split("?")[1]).get("token") ?? "";
  await apiOver(http)(contract.confirmEmail, { body: { token } });
}

export async function joinAsGuardian(
  http: APIRequestContext,
  linkInMail: LinkInMail,
): Promise<NewAccount> {
  const { tag, person } = newcomer("guardian");
  const { access_token } = await apiOver(http)(contract.registerGuardian, {
    body: person,
  });
  await verify(http, await linkInMail(person.email));

  const api = apiOver(http, access_token);
  await api(contract.onboardProfile, {
    body: { username: `rani-${tag}`, full_name: person.full_name },
  });
  await api(contract.onboardExperience, {
    body: { experience: "junior", skills: ["web"] },
  });
  return { ...(await api(contract.me)), ...person };
}

export async function joinAsCompany(
  http: APIRequestContext,
  linkInMail: LinkInMail,
): Promise<NewAccount> {
  const { tag, person } = newcomer("company");
  const { access_token } = await apiOver(http)(contract.registerCompany, {
    body: { ...person, company_name: `Toko ${tag}` },
  });
  await verify(http, await linkInMail(person.email));

  const api = apiOver(http, access_token);
  await api(contract.finishCompanyOnboarding);
  return { ...(await api(contract.me)), ...person };
}
