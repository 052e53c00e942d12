import { z } from "zod";
import { plainText, saying } from "./fields";

export const MAX_PAGE_SIZE = 100;

type Filters = Record<string, z.ZodType<unknown, string>>;

/** Each field that `q` names, with its alternatives. */
type Chosen<F extends Filters> = { [K in keyof F]?: z.output<F[K]>[] };

export const BooleanFilter = z.stringbool();
export const TimeFilter = z.iso
  .datetime({ offset: true })
  .transform((text) => new Date(text))
  .pipe(z.date().min(new Date(0)).max(new Date("9999-01-01")));

const whole = (min: number, max: number) =>
  z.coerce.number<number | string>().int().min(min).max(max);

export const PageQuery = z.object({
  page: whole(1, 1_000_000).default(1),
  limit: whole(1, MAX_PAGE_SIZE).default(10),
  offset: whole(0, 100_000_000).optional(),
});
export type PageQuery = z.output<typeof PageQuery>;

/** The query of a list. `sorts` are ascending, or descending after a `-`. */
export function listQuery<F extends Filters, const S extends string>(list: {
  filters: F;
  sorts: readonly S[];
  defaultSort: NoInfer<S | `-${S}`>;
}) {
  return PageQuery.extend({
    search: plainText(200).optional(),
    sort: sortOf([...list.sorts, "id" as const], list.defaultSort),
    q: filtersOf(list.filters),
  });
}

export const PageFacts = z.object({
  count: z.int(),
  page: z.int(),
  totalPage: z.int(),
});
export type PageFacts = z.infer<typeof PageFacts>;

/** Writes `q`: `{ status: ["patch", "retest"] }` is `status=patch|retest`. */
export function writeFilters(
  filters: Record<string, string | boolean | readonly string[] | undefined>,
): string {
  return Object.entries(filters)
    .map(([field, value]) => [field, [value ?? []].flat().join("|")])
    .filter(([, value]) => value)
    .map((pair) => pair.join("="))
    .join(",");
}

function sortOf<S extends string>(fields: S[], fallback: string) {
  return z
    .string()
    .max(100, { abort: true })
    .optional()
    .describe(`One of ${fields.join(", ")}; a leading - sorts descending.`)
    .transform((given, context) => {
      const text = given || fallback;
      const descending = text.startsWith("-");
      const name = text.slice(descending ? 1 : 0);
      const field = fields.find((known) => known === name.replace(/^_/, ""));
      if (field) return { field, descending };
      context.addIssue(unknownField(name));
      return z.NEVER;
    });
}

function filtersOf<F extends Filters>(filters: F) {
  return z
    .string()
    .max(4000, { abort: true })
    .optional()
    .describe(
      `Comma-separated field=value, with | between alternatives. Fields: ${Object.keys(filters).join(", ")}.`,
    )
    .transform((text = "", context) => {
      const chosen: Record<string, unknown[]> = {};
      for (const term of text.split(",").filter((term) => term.trim())) {
        const [name = "", ...rest] = term.split("=");
        const field = name.trim();
        const schema = Object.hasOwn(filters, field) && filters[field];
        if (!schema) {
          context.addIssue(unknownField(field));
          continue;
        }
        for (const value of rest.join("=").split("|")) {
          const result = schema.safeParse(value.trim());
          if (result.success) (chosen[field] ??= []).push(result.data);
          else context.addIssue(unknownValue(field, value));
        }
      }
      return chosen as Chosen<F>;
    });
}

const unknownField = (field: string) => ({
  code: "custom" as const,
  ...saying({
    en: `This list has no field "${field}".`,
    id: `Daftar ini tidak memiliki kolom "${field}".`,
  }),
});

const unknownValue = (field: string, value: string) => ({
  code: "custom" as const,
  ...saying({
    en: `"${value}" is not a value of "${field}".`,
    id: `"${value}" bukan nilai yang sah untuk "${field}".`,
  }),
});
