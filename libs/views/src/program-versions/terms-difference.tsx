import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { ProgramTerms } from "@ronda/contract";
import type { ProgramType } from "@ronda/domain";
import { memo } from "react";
import { AssetDifference } from "./asset-difference";
import { changedTerms } from "./compare-terms";
import { linesOf } from "./compare-text";
import { Part } from "./part";
import { RewardDifference } from "./reward-difference";
import { SettingDifference } from "./setting-difference";
import { TextDifference } from "./text-difference";
import { useTexts } from "./texts";

export interface DifferenceProps {
  type: ProgramType;
  before: ProgramTerms;
  after: ProgramTerms;
  methodology?: { from: string; to: string } | null;
}

const TEXTS = ["about", "policy", "scope", "confidentiality"] as const;

/** Money first, then scope, settings and wording. */
export const TermsDifference = memo(function TermsDifference(
  props: DifferenceProps,
) {
  const { before, after } = props;
  const t = useTexts();
  const changed = changedTerms(before, after);
  if (!changed.length && !props.methodology)
    return <Typography color="textSecondary">{t("noChange")}</Typography>;

  const linesIn = (terms: ProgramTerms, name: (typeof TEXTS)[number]) =>
    name === "about" ? [terms.about].filter(Boolean) : linesOf(terms[name]);

  return (
    <Stack spacing={3}>
      {changed.includes("base_price") && <RewardDifference {...props} />}
      {changed.includes("scopes") && (
        <AssetDifference {...props} list="scopes" />
      )}
      {changed.includes("exclusions") && (
        <AssetDifference {...props} list="exclusions" />
      )}
      <SettingDifference {...props} />
      {TEXTS.filter((name) => changed.includes(name)).map((name) => (
        <Part key={name} title={t(name)}>
          <TextDifference
            before={linesIn(before, name)}
            after={linesIn(after, name)}
          />
        </Part>
      ))}
    </Stack>
  );
});
