import Stack from "@mui/material/Stack";
import type { Engagement } from "@ronda/contract";
import { DateTime, Fact, Facts, Money, Section, Tag } from "@ronda/ui";
import { AgreedDay } from "../../programs/days";
import { InvoiceLink } from "./invoice-link";
import { QuoteTerms } from "./quote-terms";
import { useTexts } from "./texts";

export function QuoteSection({ engagement }: { engagement: Engagement }) {
  const t = useTexts();
  const { quote, invoice } = engagement;
  if (!quote) return null;

  return (
    <Section title={t("quote")} actions={<StateTag {...engagement} />}>
      <Stack spacing={2} useFlexGap>
        <QuoteTerms quote={quote} />
        <Facts>
          <Fact label={t("sent")}>
            <DateTime value={quote.sent_at} format="date" />
          </Fact>
          {quote.accepted_at ? (
            <Fact label={t("accepted")}>
              <DateTime value={quote.accepted_at} format="date" />
            </Fact>
          ) : (
            <Fact label={t("validUntil")}>
              <AgreedDay value={quote.valid_until} />
            </Fact>
          )}
          {invoice && (
            <Fact label={t("invoice")}>
              <InvoiceLink invoice={invoice} />
            </Fact>
          )}
          {!!invoice?.unpaid && (
            <Fact label={t("toPay")}>
              <Money amount={invoice.unpaid} />
            </Fact>
          )}
        </Facts>
      </Stack>
    </Section>
  );
}

function StateTag({ stage, is_quote_expired, invoice }: Engagement) {
  const t = useTexts();
  if (stage === "cancelled") return <Tag>{t("cancelled")}</Tag>;
  if (invoice?.unpaid) return <Tag tone="warning">{t("unpaid")}</Tag>;
  if (invoice) return <Tag tone="success">{t("paid")}</Tag>;
  if (is_quote_expired) return <Tag tone="error">{t("expired")}</Tag>;
  return <Tag tone="info">{t("awaiting")}</Tag>;
}
