import type {
  InputOf,
  LibraryWriteUp,
  listWriteUps,
  WriteUpRow,
} from "@ronda/contract";
import { severityOf, WEAKNESSES } from "@ronda/domain";
import { and, eq, getTableColumns, inArray, or, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { writeUps } from "./library.table";

const TITLES = { en: "englishTitle", id: "indonesianTitle" } as const;

const { texts, ...rowColumns } = getTableColumns(writeUps);

export async function writeUpList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listWriteUps>["query"],
) {
  const words = query.search?.toLowerCase().match(/\S+/g) ?? [];
  const chosen = and(
    oneOf(writeUps.category, query.q.category),
    ...words.map(mentions),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: ctx.db.select(rowColumns).from(writeUps).where(chosen).$dynamic(),
    sorts: {
      id: writeUps.id,
      title: sql`lower(${writeUps[TITLES[actor.language]]})`,
      cvss_score: sql`coalesce(${writeUps.cvssScore}, -1)`,
      updated_at: writeUps.updatedAt,
    },
    unique: writeUps.id,
  });
  return { ...facts, writeup: rows.map((row) => present(actor, row)) };
}

/** In the title or the weakness's name, in either language, or as its CWE id. */
function mentions(word: string) {
  const named = Object.entries(WEAKNESSES)
    .filter(([, { en, id }]) => `${en} ${id}`.toLowerCase().includes(word))
    .map(([weakness]) => weakness);
  const { englishTitle, indonesianTitle, weakness } = writeUps;
  return or(
    matching(word, englishTitle, indonesianTitle, weakness),
    inArray(weakness, named),
  );
}

export async function writeUpById(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<LibraryWriteUp> {
  const [row] = await ctx.db
    .select({ ...rowColumns, texts })
    .from(writeUps)
    .where(eq(writeUps.id, id));
  if (!row) throw notFound();
  return { ...present(actor, row), revision: row.revision, texts: row.texts };
}

function present(
  actor: Actor,
  row: Omit<typeof writeUps.$inferSelect, "texts">,
): WriteUpRow {
  return {
    _id: row.id,
    title: row[TITLES[actor.language]],
    category: row.category,
    weakness: row.weakness,
    cvss_string: row.cvssString,
    cvss_score: row.cvssScore,
    severity: severityOf(row.cvssScore),
    updated_at: row.updatedAt.toISOString(),
  };
}
