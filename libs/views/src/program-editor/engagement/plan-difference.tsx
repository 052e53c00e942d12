import { NoValue, PlainText } from "@ronda/ui";
import { Part } from "../../program-versions/part";
import { ValueTable } from "../../program-versions/value-table";
import { AgreedDay } from "../../programs/days";
import { changedPlan, type Plan } from "../../programs/plan-of";
import { useTexts } from "./texts";

export function PlanDifference({
  before,
  after,
}: Record<"before" | "after", Plan>) {
  const t = useTexts();
  const rows = changedPlan(before, after).map((name) => ({
    id: name,
    label: t(name),
    before: <Value plan={before} name={name} />,
    after: <Value plan={after} name={name} />,
  }));

  return (
    <Part title={t("plan")}>
      <ValueTable label={t("plan")} rows={rows} />
    </Part>
  );
}

function Value({ plan, name }: { plan: Plan; name: keyof Plan }) {
  const text = String(plan[name] ?? "");
  if (!text) return <NoValue />;
  if (name === "start_date" || name === "end_date")
    return <AgreedDay value={text} />;
  return <PlainText>{text}</PlainText>;
}
