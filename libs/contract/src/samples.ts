import { z } from "zod";
import { endpoint } from "./endpoint";
import { Finding } from "./finding-records";
import { Program } from "./programs";

const samplers = {
  roles: ["guardian", "company", "superadmin", "admin"],
} as const;
const SampleId = z.string();

export const sampleProgram = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/dummy/detail/:id",
  summary: "The read-only sample program, for any id that contains dummy",
  access: samplers,
  params: z.object({ id: z.string().max(100).includes("dummy") }),
  response: z.object({ bugbountyprogram: Program.extend({ _id: SampleId }) }),
});

export const sampleFinding = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/dummy/report",
  summary: "The read-only sample report of the sample program",
  access: samplers,
  response: z.object({
    bugbountyprogramreport: Finding.extend({
      _id: SampleId,
      program: Finding.shape.program.extend({ _id: SampleId }),
    }),
  }),
});
