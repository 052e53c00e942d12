import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import type { SentRequest } from "@ronda/contract";
import { Section } from "@ronda/ui";
import { useEffect, useRef, type ReactNode } from "react";
import { CustomerEstimate } from "./customer-estimate";
import { usePublicPrices } from "./endpoints";
import { useTexts } from "./texts";

interface RequestSentProps {
  sent: SentRequest;
  onAnother: () => void;
  /** What happens next. */
  children: ReactNode;
}

/** The estimate here is the server's, which staff will see. */
export function RequestSent({ sent, onAnother, children }: RequestSentProps) {
  const t = useTexts();
  const { reference, estimate } = sent;
  const issuer = usePublicPrices().data?.prices?.issuer;
  const notice = useRef<HTMLDivElement>(null);

  // It replaces a long form, whose button had the focus.
  useEffect(() => {
    notice.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  return (
    <Stack spacing={2} useFlexGap sx={{ maxWidth: 560 }}>
      <Alert ref={notice} tabIndex={-1} severity="success" sx={{ outline: 0 }}>
        <AlertTitle>{t("sent", { reference })}</AlertTitle>
        {children}
      </Alert>
      {estimate && (
        <Section title={t("estimate")}>
          <CustomerEstimate
            estimate={estimate}
            issuer={issuer}
            reference={reference}
          />
        </Section>
      )}
      <Button onClick={onAnother} sx={{ alignSelf: "start" }}>
        {t("another")}
      </Button>
    </Stack>
  );
}
