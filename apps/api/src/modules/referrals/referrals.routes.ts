import { listReferrals, referrerOf } from "@ronda/contract";
import { notFound } from "../../platform/errors";
import { route } from "../../platform/http/route";
import { findReferrer, referralList } from "./referrals.queries";

export const referralRoutes = [
  route(referrerOf, async (ctx, { params }) => {
    const referrer = await findReferrer(ctx, params.id);
    if (!referrer) throw notFound();
    return referrer;
  }),

  route(listReferrals, (ctx, { actor, query }) =>
    referralList(ctx, actor, query),
  ),
];
