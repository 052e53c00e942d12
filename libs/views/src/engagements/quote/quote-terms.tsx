import Typography from "@mui/material/Typography";
import type { Quote } from "@ronda/contract";
import { PlainText } from "@ronda/ui";
import { Outcome } from "../../billing/outcome";
import { InvoiceSum } from "../../billing/top-ups/invoice-sum";

export function QuoteTerms({ quote }: { quote: Quote }) {
  return (
    <>
      {quote.note && (
        <Typography variant="body2">
          <PlainText>{quote.note}</PlainText>
        </Typography>
      )}
      <Outcome>
        <InvoiceSum {...quote} purpose="engagement" />
      </Outcome>
    </>
  );
}
