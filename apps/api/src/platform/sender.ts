import { ALERT_LIMITS } from "@ronda/domain";
import type { Context } from "./context";
import { tooFast } from "./errors";
import { countTowards } from "./rate-limit";
import { MINUTE } from "./time";

/** A source of alerts, calling with its key. It is no user, and can read nothing. */
export interface Sender {
  id: string;
  companyId: string;
  timeZone: string;
}

/** What a source is refused does not count for its company, so one flood cannot silence the other sources. */
export async function limitSender(
  ctx: Context,
  { id, companyId }: Sender,
  amount: number = ALERT_LIMITS.callWeight,
) {
  const count = (name: string, limit: number) =>
    countTowards(ctx, `alerts ${name}`, { limit, period: MINUTE, amount });
  const seconds =
    (await count(id, ALERT_LIMITS.rate.source)) ||
    (await count(companyId, ALERT_LIMITS.rate.company));
  if (!seconds) return;
  throw tooFast(
    {
      en: `Alerts are arriving too fast, and these were not stored. Send them again in ${seconds} s, in batches.`,
      id: `Peringatan masuk terlalu cepat, sehingga kiriman ini tidak disimpan. Kirim ulang secara berkelompok dalam ${seconds} detik.`,
    },
    seconds,
  );
}
