import Typography from "@mui/material/Typography";
import { estimateOf, type Sizing } from "@ronda/domain";
import { QueryState, RowsSkeleton, Section } from "@ronda/ui";
import { useWatch } from "react-hook-form";
import { CustomerEstimate } from "./customer-estimate";
import { usePublicPrices } from "./endpoints";
import { useTexts } from "./texts";

export function LiveEstimate() {
  const t = useTexts();
  const query = usePublicPrices();
  const [service, typed] = useWatch<Sizing, ["service", "targets"]>({
    name: ["service", "targets"],
  });
  const targets = typed.map((one) => ({ ...one, name: one.name.trim() }));

  return (
    <Section title={t("estimate")}>
      <QueryState inline query={query} skeleton={<RowsSkeleton rows={4} />}>
        {({ prices }) =>
          prices ? (
            <CustomerEstimate
              estimate={estimateOf({ service, targets }, prices)}
              issuer={prices.issuer}
            />
          ) : (
            <Typography variant="body2" color="textSecondary">
              {t("noPrices")}
            </Typography>
          )
        }
      </QueryState>
    </Section>
  );
}
