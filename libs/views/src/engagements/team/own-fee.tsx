import Link from "@mui/material/Link";
import { useUser } from "@ronda/auth";
import type { Engagement } from "@ronda/contract";
import { WALLET_PATH } from "@ronda/domain";
import { Fact, Facts, Money, Section } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { FeeSum } from "./fee-sum";
import { useTexts } from "./texts";

export function useOwnFee({ team }: Engagement): number {
  const { _id } = useUser();
  return team.find((member) => member._id === _id)?.fee ?? 0;
}

export function OwnFee({ engagement }: { engagement: Engagement }) {
  const t = useTexts();
  const fee = useOwnFee(engagement);
  const { stage } = engagement;

  if (stage !== "completed" && stage !== "cancelled") {
    return (
      <Section title={t("yourFee")} description={t("yourFeeHint")}>
        <FeeSum fee={fee} engagement={engagement} />
      </Section>
    );
  }
  // The tax may have changed since, so the wallet tells what was withheld.
  const wallet = (
    <Link component={RouterLink} to={WALLET_PATH} variant="body2">
      {t("wallet")}
    </Link>
  );
  return (
    <Section
      title={t("yourFee")}
      description={t(stage)}
      actions={stage === "completed" && wallet}
    >
      <Facts>
        <Fact label={t("fee")}>
          <Money amount={fee} />
        </Fact>
      </Facts>
    </Section>
  );
}
