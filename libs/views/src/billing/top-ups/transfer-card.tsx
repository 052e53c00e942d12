import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { TopUp } from "@ronda/contract";
import { CopyButton, Money, PlainText, Section } from "@ronda/ui";
import type { ReactNode } from "react";
import { useTexts } from "./texts";

export function TransferCard({ topUp, due }: { topUp: TopUp; due: number }) {
  const t = useTexts();
  const { number, transfer_instructions: account } = topUp;

  return (
    <Section
      flush
      title={t("howToPay")}
      description={t(`howToPay_${topUp.purpose}`)}
    >
      <Step label={t("payTo")} copy={t("copyAccount")} text={account}>
        <PlainText>{account}</PlainText>
      </Step>
      {/* Bare digits, which is what a bank's form takes. */}
      <Step label={t("toTransfer")} copy={t("copyAmount")} text={String(due)}>
        <Typography variant="h1" component="span">
          <Money amount={due} />
        </Typography>
      </Step>
      <Step label={t("quote")} copy={t("copyNumber")} text={number}>
        {number}
      </Step>
    </Section>
  );
}

function Step(
  props: Record<"label" | "copy" | "text", string> & { children: ReactNode },
) {
  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        justifyContent: "space-between",
        gap: 1,
        px: 2,
        py: 1.5,
        "& + &": { borderTop: 1, borderColor: "divider" },
      }}
    >
      <Box sx={{ minWidth: 0 }}>
        <Typography variant="body2" color="textSecondary">
          {props.label}
        </Typography>
        <Typography sx={{ fontWeight: 550 }}>{props.children}</Typography>
      </Box>
      <CopyButton size="small" text={props.text} label={props.copy} />
    </Box>
  );
}
