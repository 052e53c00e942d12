import { chargeWithin } from "./rates";

/**
 * Where all that has arrived for an invoice belongs. `price` is that of the
 * engagement which it bills, if any; whatever exceeds it is the company's.
 */
export function splitReceived(
  received: number,
  { vatRate, price }: { vatRate: number; price: number | null },
) {
  const vat = chargeWithin(received, vatRate);
  const services = Math.min(received - vat, price ?? 0);
  return { vat, services, funds: received - vat - services };
}
