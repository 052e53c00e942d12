import { useUser } from "@ronda/auth";
import { writeFilters } from "@ronda/contract";
import {
  isAdmin,
  KYC_STATUS_LABELS,
  KYC_STATUSES,
  SKILL_LABELS,
  SKILLS,
} from "@ronda/domain";
import {
  createdWithin,
  DataTable,
  dateFilter,
  optionsOf,
  useLanguage,
  useListState,
} from "@ronda/ui";
import { useGuardianRows } from "../../accounts/endpoints";
import { SignUpLink } from "../../accounts/sign-up-link";
import { useSuspensionFilter } from "../../accounts/suspension";
import { useTexts } from "./texts";
import { useGuardianColumns } from "./use-guardian-columns";

export function GuardianTable() {
  const t = useTexts();
  const language = useLanguage();
  const { name, standing, identity, rank, points, joined } =
    useGuardianColumns();
  const seesProfiles = isAdmin(useUser().role);
  const skills = {
    field: "skill",
    type: "selectmultiple" as const,
    label: t("skill"),
    options: optionsOf(SKILLS, SKILL_LABELS, language),
  };
  const list = useListState({
    filters: [
      useSuspensionFilter(),
      {
        field: "kyc_status",
        type: "selectmultiple",
        label: t("identity"),
        options: optionsOf(KYC_STATUSES, KYC_STATUS_LABELS, language),
      },
      ...(seesProfiles ? [skills] : []),
      dateFilter(t("joined")),
    ],
    sorts: [
      { field: "created_at", label: t("joined") },
      { field: "full_name", label: t("name"), ascendingFirst: true },
      { field: "points", label: t("points") },
    ],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;

  return (
    <DataTable
      label={t("title")}
      searchLabel={t("search")}
      list={list}
      query={useGuardianRows({
        query: {
          page,
          limit,
          sort,
          search,
          q: writeFilters(createdWithin(values)),
        },
      })}
      rows={(data) => data.userguardian}
      columns={[name, standing, identity, rank, points, joined]}
      empty={{
        title: t("empty"),
        description: t("emptyHint"),
        action: <SignUpLink of="guardian" />,
      }}
    />
  );
}
