import type { InputOf, Site, updateSite as endpoint } from "@ronda/contract";
import { SITE_LINK_LABELS, SITE_LINKS } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { changedColumns } from "../../platform/database/changes";
import { single } from "../../platform/database/db";
import { readSite, UNEDITED_SITE } from "../../platform/site/read-site";
import { site } from "../../platform/site/site.table";
import { discardFile } from "../files/discard-file";
import { fileIdIn, fileUrl } from "../files/files.presenter";
import { files } from "../files/files.table";
import { auditSettings } from "./settings";

const LABELS = {
  name: { en: "Platform name", id: "Nama platform" },
  offices: { en: "Offices", id: "Kantor" },
  logo: { en: "Logo", id: "Logo" },
};
const NEW_PICTURE = { en: "A new picture", id: "Gambar baru" };

export async function publicSite(ctx: Context): Promise<Site> {
  const { name, logo, offices, links } = await readSite(ctx);
  return { name, logo_url: logo && fileUrl(logo.id), offices, links };
}

export function updateSite(
  ctx: Context,
  actor: Actor,
  { name, offices, links: given }: InputOf<typeof endpoint>["body"],
): Promise<void> {
  return ctx.db.transaction(async () => {
    const before = await lockSite(ctx);
    const merged = Object.entries({ ...before.links, ...given });
    const links = Object.fromEntries(merged.filter(([, url]) => url));
    const shown = {
      name,
      offices: offices?.map((one) => `${one.name}: ${one.address}`).join("; "),
    };
    const changed = changedColumns(before, { name, offices });
    const changes = [
      ...(["name", "offices"] as const)
        .filter((field) => changed.includes(field))
        .map((field) => describeChange(LABELS[field], shown[field] || null)),
      ...SITE_LINKS.filter((link) => links[link] !== before.links[link]).map(
        (link) => describeChange(SITE_LINK_LABELS[link], links[link]),
      ),
    ];
    if (!changes.length) return;
    await ctx.db.update(site).set({ name, offices, links });
    await auditSettings(ctx, actor, changes);
  });
}

/** `url` is a picture that has just been stored, or null for the default logo. */
export async function replaceSiteLogo(
  ctx: Context,
  actor: Actor,
  url: string | null,
): Promise<void> {
  const fileId = url && fileIdIn(url);
  const replaced = await ctx.db.transaction(async () => {
    const before = await lockSite(ctx);
    if (!fileId && !before.logo) return null;
    const logo = fileId ? await adopt(ctx, fileId) : null;
    await ctx.db.update(site).set({ logo });
    await auditSettings(ctx, actor, [
      describeChange(LABELS.logo, logo && NEW_PICTURE),
    ]);
    return before.logo;
  });
  if (replaced) await discardFile(ctx, replaced.id);
}

/** The logo is the platform's, and outlasts the account that uploaded it. */
async function adopt(ctx: Context, fileId: string) {
  return single(
    await ctx.db
      .update(files)
      .set({ uploaderId: null })
      .where(eq(files.id, fileId))
      .returning({ id: files.id, contentType: files.contentType }),
  );
}

async function lockSite(ctx: Context) {
  await ctx.db.insert(site).values(UNEDITED_SITE).onConflictDoNothing();
  return single(await ctx.db.select().from(site).for("update"));
}
