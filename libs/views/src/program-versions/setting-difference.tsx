import type { ProgramTerms } from "@ronda/contract";
import { SEVERITY_BANDS, SEVERITY_LABELS } from "@ronda/domain";
import { PlainText, useLanguage } from "@ronda/ui";
import { Part } from "./part";
import type { DifferenceProps } from "./terms-difference";
import { useTexts } from "./texts";
import { ValueTable } from "./value-table";

export function SettingDifference({
  before,
  after,
  methodology,
}: DifferenceProps) {
  const t = useTexts();
  const language = useLanguage();

  function settingsOf(
    terms: ProgramTerms,
    method = "",
  ): Record<string, string> {
    const { first_response_days, triage_days, fix_days } =
      terms.response_targets;
    const fixes = SEVERITY_BANDS.toReversed().map((band) => [
      t("fix", { severity: SEVERITY_LABELS[band][language] }),
      t("days", { count: fix_days[band] }),
    ]);
    return {
      [t("name")]: terms.name,
      [t("methodology")]: method,
      [t("access")]: t(terms.is_private ? "private" : "public"),
      [t("kyc")]: t(terms.requires_kyc ? "required" : "notRequired"),
      [t("anonymous")]: t(terms.accepts_anonymous ? "taken" : "notTaken"),
      [t("triagedBy")]: t(terms.triage_by),
      [t("firstResponse")]: t("businessDays", { count: first_response_days }),
      [t("triage")]: t("businessDays", { count: triage_days }),
      ...Object.fromEntries(fixes),
    };
  }

  const earlier = settingsOf(before, methodology?.from);
  const rows = Object.entries(settingsOf(after, methodology?.to))
    .filter(([label, value]) => earlier[label] !== value)
    .map(([label, value]) => ({
      id: label,
      label,
      before: <PlainText>{earlier[label] ?? ""}</PlainText>,
      after: <PlainText>{value}</PlainText>,
    }));
  if (!rows.length) return null;

  return (
    <Part title={t("settings")}>
      <ValueTable label={t("settings")} rows={rows} />
    </Part>
  );
}
