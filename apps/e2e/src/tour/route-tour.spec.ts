import type { Page } from "@playwright/test";
import {
  listCertificates,
  listPrograms,
  listPublicPrograms,
  me,
} from "@ronda/contract";
import {
  checklistPath,
  profilingPath,
  programPath,
  publicProgramPath,
  verifyCertificatePath,
} from "@ronda/domain";
import { DESKTOP, expect, saveData, test } from "../support";
import { routesOf } from "./declared-routes";
import { inspect } from "./inspect";
import { Itinerary, undeclared } from "./itinerary";
import { PROMISED } from "./promised-routes";
import { watchLoading } from "./settling";

/** Demo accounts. The viewer is a company's member with few permissions. */
const TOURISTS = [
  "guardian",
  "company",
  "viewer",
  "superadmin",
  "finance",
  "visitor",
] as const;

/** Pairing them checks the contrast of both schemes in no extra time. */
const LOOKS = [
  { language: "en", colorScheme: "light" },
  { language: "id", colorScheme: "dark" },
] as const;

const MS_PER_STOP = 60_000;

for (const tourist of TOURISTS) {
  // Their pages are among the owner's and the superadmin's, so one look is enough.
  const isSubset = tourist === "viewer" || tourist === "finance";
  for (const look of isSubset ? LOOKS.slice(0, 1) : LOOKS) {
    test(`${tourist} opens every route in ${look.language}`, async ({
      openAs,
      apiAs,
    }) => {
      const page = await openAs(tourist, undefined, look);
      // Each page must load by itself, with nothing fetched ahead for it.
      await saveData(page);
      const user =
        tourist === "visitor" ? null : await (await apiAs(tourist))(me);
      const settled = watchLoading(page);
      await page.goto("/");
      await settled();
      const routes = await routesOf(page, user);
      if (!isSubset) {
        const toured = routes.filter(({ isSkipped }) => !isSkipped);
        expect
          .soft(undeclared(PROMISED[tourist], toured), "promised routes")
          .toEqual([]);
      }
      const itinerary = new Itinerary(routes);
      if (!user) {
        const admin = await apiAs("admin");
        itinerary.add(await oldestPublicProgram(admin));
        itinerary.add(await oldestCertificate(admin));
      }
      if (tourist === "guardian" || tourist === "company") {
        const api = await apiAs(tourist);
        for (const address of await fullestPrograms(api, tourist))
          itinerary.add(address);
      }
      const inspected = new Set<string>();

      for (let stop = itinerary.next(); stop; stop = itinerary.next()) {
        const { screen, address, isNewScreen } = stop;
        test.setTimeout(test.info().timeout + MS_PER_STOP);

        await test.step(screen, async () => {
          await page.setViewportSize(DESKTOP);
          await page.goto(address);
          await settled();
          const links = await linksOf(page);
          const dead = links.filter(
            (link) => !itinerary.add(link) && !isMailed(address, link),
          );
          expect.soft(dead, `links to no page, at ${address}`).toEqual([]);

          // A page and its first tab are one screen at two addresses.
          const text = await page.locator("body").innerText();
          if (!isNewScreen || inspected.has(text)) return;
          inspected.add(text);

          await inspect(page, settled, { tourist, screen, ...look });
        });
      }

      expect(itinerary.unreached(), "routes that no page links to").toEqual([]);
    });
  }
}

/** The newest are other specs', and have nobody to thank. */
async function oldestPublicProgram(api) {
  const query = { sort: "created_at", limit: 1 };
  const { bugbountyprogram } = await api(listPublicPrograms, { query });
  return publicProgramPath(bugbountyprogram[0]._id);
}

/** Only its QR code leads a visitor to it. */
async function oldestCertificate(api) {
  const query = { sort: "issued_at", limit: 1 };
  const { certificate } = await api(listCertificates, { query });
  return verifyCertificatePath(certificate[0]._id);
}

/** Lists lead first to other specs' programs, or to ones with few tabs. */
async function fullestPrograms(api, audience) {
  const oldest = async (type) => {
    const query = {
      q: `type=${type},status=open`,
      sort: "created_at",
      limit: 1,
    };
    return (await api(listPrograms, { query })).bugbountyprogram[0];
  };
  const pentest = await oldest("cpp");
  if (audience === "company") return [programPath(audience, pentest)];
  return [
    programPath(audience, await oldest("bbp")),
    `${programPath(audience, pentest)}?tab=engagement`,
    checklistPath(pentest._id),
    profilingPath((await oldest("profile"))._id),
  ];
}

/** Mail links into its reader's portal, whose routes a visitor never loads. */
function isMailed(address: string, link: string) {
  return address === "/mailbox" && /^\/d[cgi]\//.test(link);
}

function linksOf(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("a")]
      .filter((link) => link.origin === location.origin)
      .map(
        ({ pathname, search }) =>
          pathname + (/^\?tab=\w+$/.test(search) ? search : ""),
      )
      .filter((path) => path !== "/" && !path.startsWith("/api/")),
  );
}
