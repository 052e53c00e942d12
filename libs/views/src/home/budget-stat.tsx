import { listPath, Money, Stat } from "@ronda/ui";
import { useBudget } from "./endpoints";
import { useTexts } from "./texts";

interface BudgetStatProps {
  figure: "available" | "paid" | "owed";
  /** The portal's list of programs, where the figure is broken down. */
  path?: string;
}

export function BudgetStat({ figure, path }: BudgetStatProps) {
  const t = useTexts();

  return (
    <Stat
      label={t(figure)}
      hint={t(`${figure}Hint`)}
      to={path && listPath(path, { type: ["bbp"] })}
      query={useBudget()}
      value={(budget) => <Money amount={budget[figure]} />}
    />
  );
}
