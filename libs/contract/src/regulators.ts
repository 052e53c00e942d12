import { BREACH_LIMITS, REGULATOR_SCOPES } from "@ronda/domain";
import { z } from "zod";
import { oneLine } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams } from "./fields";
import { ALERT_READERS, RESPONSE_MANAGERS } from "./incident-access";

export const RegulatorTerms = z.object({
  name: oneLine(BREACH_LIMITS.regulatorName).min(1),
  hours: z
    .int()
    .min(1)
    .max(BREACH_LIMITS.hours)
    .describe("Calendar hours, from when the company knew."),
  scope: z
    .enum(REGULATOR_SCOPES)
    .describe(
      "`breach` starts with every breach. `any` is added to an incident by hand.",
    ),
});
export type RegulatorTerms = z.output<typeof RegulatorTerms>;

export const Regulator = z.object({
  _id: Id,
  name: z.string(),
  hours: z.int(),
  scope: z.enum(REGULATOR_SCOPES),
});
export type Regulator = z.infer<typeof Regulator>;

const access = { ...RESPONSE_MANAGERS, inPerson: true } as const;

export const listRegulators = endpoint({
  method: "GET",
  path: "/incident/company/regulator/list",
  summary: "The company's sector regulators, with their deadlines",
  access: ALERT_READERS,
  response: z.object({
    regulator: z.array(Regulator),
    allowed_actions: z.array(z.enum(["create", "edit"])),
  }),
});

export const createRegulator = endpoint({
  method: "POST",
  path: "/incident/company/regulator/create",
  summary: "Add a sector regulator",
  access,
  body: RegulatorTerms,
  response: z.object({ regulator: Regulator }),
});

export const changeRegulator = endpoint({
  method: "PUT",
  path: "/incident/company/regulator/update/:id",
  summary: "Change a regulator. Deadlines that have started do not move",
  access,
  params: IdParams,
  body: RegulatorTerms,
  response: z.object({ regulator: Regulator }),
});

export const deleteRegulator = endpoint({
  method: "DELETE",
  path: "/incident/company/regulator/delete/:id",
  summary: "Delete a regulator. Deadlines that have started stay",
  access,
  params: IdParams,
  response: Done,
});
