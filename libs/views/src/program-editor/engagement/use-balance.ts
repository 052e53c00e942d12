import { skipToken } from "@ronda/api-client";
import { useWatch } from "react-hook-form";
import { useCredit } from "../../engagements/endpoints";
import type { EditorValues } from "../editor-values";

/** The days of credit that the form's company has, once that is known. */
export function useBalance(): number | undefined {
  const company = useWatch<EditorValues, "company">({ name: "company" });
  const query = useCredit(
    company ? { params: { id: company._id }, query: { limit: 1 } } : skipToken,
  );
  return query.currentData?.balance;
}
