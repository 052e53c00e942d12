import { Money, useFormatNumber } from "@ronda/ui";
import { useTexts } from "./texts";

interface Range {
  min: number;
  max: number;
}

/** Wraps after the dash, never inside an amount. */
export function MoneyRange({ min, max }: Range) {
  if (min === max) return <Money amount={max} />;
  return (
    <>
      <span style={{ whiteSpace: "nowrap" }}>
        <Money amount={min} /> –
      </span>{" "}
      <Money amount={max} />
    </>
  );
}

export function PointsRange({ min, max }: Range) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const range = `${formatNumber(min)} – ${formatNumber(max)}`;
  return <span style={{ whiteSpace: "nowrap" }}>{t("points", { range })}</span>;
}
