import { CASEWORK_LIMITS } from "@ronda/domain";
import { z } from "zod";
import { exactText, REQUIRED, saying } from "./fields";

/** What people wrote is the same in both. */
export const Wording = z.object({ en: z.string(), id: z.string() });

export const writtenText = (maxLength: number) =>
  exactText(maxLength).refine((text) => !!text.trim(), saying(REQUIRED));

export const WithReason = z.object({
  reason: writtenText(CASEWORK_LIMITS.note),
});

export const Moment = z.iso.datetime({ offset: true, abort: true }).refine(
  (time) => time >= "2000" && time < "3000",
  saying({
    en: "This year is out of range.",
    id: "Tahun ini di luar rentang.",
  }),
);
