import Typography from "@mui/material/Typography";
import type { Engagement } from "@ronda/contract";
import { formatRupiah } from "@ronda/domain";
import { AgreedDay } from "../../programs/days";
import { InvoiceLink } from "../quote/invoice-link";
import { useTexts } from "./texts";

/** The money that waits: a quote to accept, or an invoice to pay. */
export function MoneyLine({ engagement }: { engagement: Engagement }) {
  const t = useTexts();
  const { quote, invoice } = engagement;
  if (!quote || invoice?.unpaid === 0) return null;

  return (
    <Typography variant="body2" sx={{ mt: 0.5, fontWeight: 550 }}>
      {invoice ? (
        <>
          {t("unpaid", { amount: formatRupiah(invoice.unpaid) })}{" "}
          <InvoiceLink invoice={invoice} />
        </>
      ) : (
        <>
          {t("price", { amount: formatRupiah(quote.total) })}{" "}
          <AgreedDay value={quote.valid_until} />
        </>
      )}
    </Typography>
  );
}
