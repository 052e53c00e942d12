import Box from "@mui/material/Box";
import {
  REQUIRED,
  saying,
  TopUpInput,
  type InvoiceParty,
} from "@ronda/contract";
import { formatNpwp } from "@ronda/domain";
import { FormTextField } from "@ronda/ui";
import { useTexts } from "./texts";

export type BuyerValues = Record<keyof InvoiceParty, string>;

export function buyerValuesOf({ legal_name, npwp, address }: InvoiceParty) {
  return { legal_name, npwp: formatNpwp(npwp ?? ""), address };
}

export function buyerSchema(needsNpwp: boolean) {
  const { npwp } = TopUpInput.shape;
  return TopUpInput.pick({ legal_name: true, address: true }).extend({
    npwp: needsNpwp ? npwp.refine(Boolean, saying(REQUIRED)) : npwp,
  });
}

/** Whom an invoice is made out to. */
export function BuyerFields({ needsNpwp }: { needsNpwp: boolean }) {
  const t = useTexts();

  return (
    <>
      <Box
        sx={{ display: "grid", gridTemplateColumns: { sm: "3fr 2fr" }, gap: 2 }}
      >
        <FormTextField
          name="legal_name"
          label={t("legalName")}
          autoComplete="organization"
        />
        <FormTextField
          name="npwp"
          label={t(needsNpwp ? "npwp" : "optionalNpwp")}
          slotProps={{ htmlInput: { inputMode: "numeric" } }}
        />
      </Box>
      <FormTextField
        name="address"
        label={t("address")}
        autoComplete="street-address"
        multiline
        minRows={2}
      />
    </>
  );
}
