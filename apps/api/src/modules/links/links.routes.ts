import * as contract from "@ronda/contract";
import { languageOf } from "../../platform/http/language";
import { done, route } from "../../platform/http/route";
import { describeLink, renewLink } from "./renew-link";

export const linkRoutes = [
  route(contract.checkLink, async (ctx, { body, request }) => ({
    link: await describeLink(ctx, body.token, languageOf(request)),
  })),

  route(contract.renewLink, (ctx, { body, request }) =>
    done(renewLink(ctx, body.token, languageOf(request))),
  ),
];
