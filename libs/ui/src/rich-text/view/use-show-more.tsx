import Button from "@mui/material/Button";
import { useState } from "react";
import { useFormatNumber } from "../../display";
import { useTexts } from "./texts";

/** How many of `total` things to show, and a button that doubles it. */
export function useShowMore(total: number, first = 200) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const [count, setCount] = useState(first);

  const button = total > count && (
    <Button size="small" onClick={() => setCount(count * 2)}>
      {t("showMore", { amount: formatNumber(total - count) })}
    </Button>
  );
  return [Math.min(count, total), button] as const;
}
