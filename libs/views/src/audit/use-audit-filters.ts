import { skipToken } from "@ronda/api-client";
import { Id } from "@ronda/contract";
import { AUDIT_CATEGORIES, AUDIT_CATEGORY_LABELS } from "@ronda/domain";
import { optionsOf, useLanguage, type Filter } from "@ronda/ui";
import { useState } from "react";
import { useCompanyChoices } from "./endpoints";
import { useTexts } from "./texts";

const MAX_DAYS = 366;
const COMPANY_CHOICES = 50;

export function useAuditFilters(spansCompanies: boolean): Filter[] {
  const t = useTexts();
  const language = useLanguage();
  const [search, onSearch] = useState("");
  const query = useCompanyChoices(
    spansCompanies
      ? { query: { search, sort: "name", limit: COMPANY_CHOICES } }
      : skipToken,
  );
  const companies = query.data?.usercompany ?? [];

  const company: Filter = {
    field: "company",
    type: "select",
    label: t("company"),
    options: companies.map(({ _id, name }) => ({ value: _id, label: name })),
    remote: {
      accepts: (id) => Id.safeParse(id).success,
      search,
      onSearch,
      query,
    },
  };

  return [
    {
      field: "category",
      type: "selectmultiple",
      label: t("category"),
      options: optionsOf(AUDIT_CATEGORIES, AUDIT_CATEGORY_LABELS, language),
    },
    ...(spansCompanies ? [company] : []),
    { field: "date", type: "daterange", label: t("date"), maxDays: MAX_DAYS },
    { field: "impersonated", type: "checkbox", label: t("impersonated") },
  ];
}
