import { SITE_LINKS } from "@ronda/domain";
import { z } from "zod";

export const Site = z.object({
  name: z.string(),
  logo_url: z.string().nullable(),
  offices: z.array(z.object({ name: z.string(), address: z.string() })),
  links: z
    .partialRecord(z.enum(SITE_LINKS), z.string())
    .describe("Only those that are set."),
});
export type Site = z.infer<typeof Site>;
