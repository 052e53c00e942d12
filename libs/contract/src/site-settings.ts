import { ADMIN_ROLES, SITE_LINKS } from "@ronda/domain";
import { z } from "zod";
import { clearable, oneLine, PictureUpload, Website } from "./account-fields";
import { endpoint } from "./endpoint";
import { plainText, saying } from "./fields";
import { Site } from "./site";

export const MAX_OFFICES = 6;

const admins = { roles: ADMIN_ROLES } as const;
const SiteAnswer = z.object({ site: Site });

/** `mailto:a@example.com` would otherwise pass, as a user and password. */
const PublicLink = Website.refine(
  (url) => !/^https?:\/\/[^/?#]*@/i.test(url),
  saying({
    en: "Enter a web address with no user name or e-mail address in it.",
    id: "Masukkan alamat situs tanpa nama pengguna atau alamat email.",
  }),
);

export const updateSite = endpoint({
  method: "POST",
  path: "/reference/internal/site/update",
  summary:
    "Change the name, offices or links that are sent. /config shows them",
  access: admins,
  body: z
    .object({
      name: oneLine(40).min(1),
      offices: z
        .array(
          z.object({
            name: oneLine(60).min(1),
            address: plainText(300).min(1),
          }),
        )
        .max(MAX_OFFICES),
      links: z
        .partialRecord(z.enum(SITE_LINKS), clearable(PublicLink))
        .describe("http or https. Null or empty removes one."),
    })
    .partial(),
  response: SiteAnswer,
});

export const setSiteLogo = endpoint({
  method: "POST",
  path: "/reference/internal/site/logo",
  summary: "Replace the platform's logo",
  access: admins,
  encoding: "multipart",
  hourlyLimit: 30,
  body: PictureUpload,
  response: SiteAnswer,
});

export const removeSiteLogo = endpoint({
  method: "DELETE",
  path: "/reference/internal/site/logo",
  summary: "Go back to the default logo",
  access: admins,
  response: SiteAnswer,
});
