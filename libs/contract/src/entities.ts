import { ENTITY_TYPES } from "@ronda/domain";
import { z } from "zod";
import { Id } from "./fields";

export const EntityRef = z.object({
  _id: Id,
  type: z.enum(ENTITY_TYPES),
  value: z.string().describe("In its standard spelling, and not defanged."),
});
export type EntityRef = z.infer<typeof EntityRef>;
