import Button from "@mui/material/Button";
import { useUser } from "@ronda/auth";
import { writeFilters } from "@ronda/contract";
import {
  BADGE_LABELS,
  BADGE_LEVELS,
  INDUSTRIES,
  INDUSTRY_LABELS,
  isAdmin,
} from "@ronda/domain";
import {
  createdWithin,
  DataTable,
  dateFilter,
  optionsOf,
  Page,
  useLanguage,
  useListState,
} from "@ronda/ui";
import { useState } from "react";
import { useCompanyRows } from "../../accounts/endpoints";
import { SignUpLink } from "../../accounts/sign-up-link";
import { useSuspensionFilter } from "../../accounts/suspension";
import { ImpersonationPicker } from "./impersonation/impersonation-picker";
import { useTexts } from "./texts";
import { useCompanyColumns } from "./use-company-columns";

export function CompaniesPage() {
  const t = useTexts();
  const language = useLanguage();
  const { role } = useUser();
  const [isPicking, setPicking] = useState(false);
  const list = useListState({
    filters: [
      useSuspensionFilter(),
      {
        field: "badge_level",
        type: "selectmultiple",
        label: t("badge"),
        options: optionsOf(BADGE_LEVELS, BADGE_LABELS, language),
      },
      {
        field: "industry",
        type: "selectmultiple",
        label: t("industry"),
        options: optionsOf(INDUSTRIES, INDUSTRY_LABELS, language),
      },
      dateFilter(t("joined")),
    ],
    sorts: [
      { field: "created_at", label: t("joined") },
      { field: "name", label: t("name"), ascendingFirst: true },
    ],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={
        isAdmin(role) && (
          <Button variant="outlined" onClick={() => setPicking(true)}>
            {t("impersonate")}
          </Button>
        )
      }
    >
      <DataTable
        label={t("title")}
        searchLabel={t("search")}
        list={list}
        query={useCompanyRows({
          query: {
            page,
            limit,
            sort,
            search,
            q: writeFilters(createdWithin(values)),
          },
        })}
        rows={(data) => data.usercompany}
        columns={useCompanyColumns()}
        empty={{
          title: t("empty"),
          description: t("emptyHint"),
          action: <SignUpLink of="company" />,
        }}
      />
      {isPicking && <ImpersonationPicker onClose={() => setPicking(false)} />}
    </Page>
  );
}
