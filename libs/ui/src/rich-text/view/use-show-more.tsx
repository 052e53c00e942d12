import Button from "@mui/material/Button";
import { useState } from "react";
import { useFormatNumber } from "../../display";
import { useTexts } from "./texts";

/** The first of many rows, and a button that doubles how many are shown. */
export function useShowMore<Row>(rows: Row[], first = 200) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const [count, setCount] = useState(first);
  const left = rows.length - count;

  const button = left > 0 && (
    <Button size="small" onClick={() => setCount(count * 2)}>
      {t("showMore", { amount: formatNumber(left) })}
    </Button>
  );
  return [rows.slice(0, count), button] as const;
}
