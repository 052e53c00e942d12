import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { knownVulnerabilities } from "./known-vulnerabilities.queries";

export const knownVulnerabilityRoutes = [
  route(contract.knownVulnerabilities, async (ctx, { actor, params }) => ({
    vulnerability: await knownVulnerabilities(ctx, actor, params.id),
  })),
];
