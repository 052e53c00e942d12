import * as contract from "@ronda/contract";
import {
  embeddedFormPath,
  followUpPath,
  richTextOf,
  referralPath,
} from "@ronda/domain";
import { URI } from "otpauth";
import { matchRoutes } from "react-router-dom";
import { expect, signInAs, test } from "../support";
import { apiOver } from "../support/api";
import { newcomer, verify } from "../support/new-accounts";
import { flowsOf } from "./declared-routes";
import { inspect } from "./inspect";
import { undeclared } from "./itinerary";
import { PROMISED } from "./promised-routes";
import { watchLoading } from "./settling";

/** The journeys see these pages in English and in the light scheme. */
const LOOK = { language: "id", colorScheme: "dark" } as const;

const MS_PER_STOP = 30_000;

test("every step of a flow opens", async ({
  openAs,
  apiAs,
  newHttp,
  linkInMail,
}) => {
  const page = await openAs("visitor", "/login", LOOK);
  const settled = watchLoading(page);
  await settled();
  const flows = await flowsOf(page);
  expect.soft(undeclared(PROMISED.flow, flows), "promised routes").toEqual([]);
  const unseen = new Set(flows.map(({ path }) => path));

  async function see(address: string, landing = address) {
    test.setTimeout(test.info().timeout + MS_PER_STOP);
    const screen = matchRoutes(flows, address)?.[0]?.route.path ?? address;
    await test.step(screen, async () => {
      await page.goto(address);
      await inspect(page, settled, { tourist: "flow", screen, ...LOOK });
      expect(new URL(page.url()).pathname).toBe(landing.split(/[?#]/)[0]);
    });
    unseen.delete(screen);
    // Or the open page would move on by itself, as its account changes.
    await page.goto("about:blank");
  }

  /** Registers in the browser's own cookies, in place of whoever was there. */
  async function register(endpoint, body) {
    await page.context().clearCookies({ name: /^auth/ });
    const { access_token } = await apiOver(page.request)(endpoint, { body });
    return apiOver(page.request, access_token);
  }

  const stranger = apiOver(await newHttp());

  await test.step("a guardian joins", async () => {
    const { username } = await (await apiAs("guardian"))(contract.me);
    await see(referralPath(`${username}`));
    await see("/login-redirect");

    const { tag, person } = newcomer("guardian");
    const api = await register(contract.registerGuardian, person);
    await see("/onboard");
    await verify(page.request, await linkInMail(person.email));
    await see("/onboard/guardian");
    await api(contract.onboardProfile, {
      body: { username: `rani-${tag}`, full_name: person.full_name },
    });
    await see("/onboard/guardian/experience");
  });

  const { tag, person: owner } = newcomer("company");
  const company = await test.step("a company joins", async () => {
    const body = { ...owner, company_name: `Toko ${tag}` };
    const api = await register(contract.registerCompany, body);
    await see("/register/company/verification");
    await verify(page.request, await linkInMail(owner.email));
    await see("/onboard/company");
    await see("/onboard/company/vdp");
    await see("/onboard/company/report");
    await api(contract.finishCompanyOnboarding);
    await see("/redirect/dc/notification", "/dc/notification");
    await see("/", "/dc/dashboard/overview");
    await page.context().clearCookies({ name: /^auth/ });
    return api;
  });

  await test.step("mailed links", async () => {
    const { person } = newcomer("guardian");
    await stranger(contract.registerGuardian, { body: person });
    await see(await linkInMail(person.email));
    await stranger(contract.forgotPassword, { body: { email: owner.email } });
    await see(await linkInMail(owner.email));
  });

  await test.step("a stranger reports", async () => {
    const { bugbountyprogram: program } = await company(
      contract.launchDisclosure,
      {
        body: {
          name: "Toko Disclosure",
          scopes: [{ name: "shop.example.com", asset_type: "web" }],
          is_authorised: true,
        },
      },
    );
    await see(`${embeddedFormPath(program._id)}?lang=${LOOK.language}`);
    const { token } = await stranger(contract.reportAnonymously, {
      body: {
        program: program._id,
        asset: `${program.scopes[0]?._id}`,
        title: "Orders can be read without signing in",
        content: richTextOf("Change the number in the address."),
      },
    });
    await see(followUpPath(token));
  });

  await test.step("a member joins a company that demands two-factor", async () => {
    const { person: member } = newcomer("member");
    const { role: roles } = await company(contract.listRoles);
    const role = `${roles.find(({ built_in }) => built_in === "viewer")?._id}`;
    await company(contract.inviteMember, {
      body: { email: member.email, role },
    });
    const link = await linkInMail(member.email);
    await see(link);

    const { full_name, password } = member;
    await stranger(contract.acceptWelcome, {
      body: { token: link.replace("/welcome/", ""), full_name, password },
    });
    const { uri } = await company(contract.beginTwoFactor, {
      body: { current_password: owner.password },
    });
    await company(contract.enableTwoFactor, {
      body: { code: URI.parse(uri).generate() },
    });
    await company(contract.requireCompanyTwoFactor, {
      body: { is_two_factor_required: true },
    });
    await signInAs(page.request, member);
    await see("/two-factor");
  });

  expect([...unseen], "flows that this tour does not open").toEqual([]);
});
