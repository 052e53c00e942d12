import { useUser } from "@ronda/auth";
import { writeFilters } from "@ronda/contract";
import {
  isAssessment,
  isStaff,
  PROGRAM_NEWS,
  PROGRAM_STATUS_LABELS,
  PROGRAM_STATUSES,
  PROGRAM_TYPE_LABELS,
  PROGRAM_TYPES,
  PUBLISHED_STATUSES,
  type MemberStatus,
  type ProgramType,
} from "@ronda/domain";
import {
  createdWithin,
  dateFilter,
  optionsOf,
  useLanguage,
  useListState,
  type Filter,
} from "@ronda/ui";
import { useProgramRows } from "../endpoints";
import { useTexts } from "./texts";

export interface ProgramListOptions {
  /** The types that this list holds, among which the reader can filter. */
  types?: readonly ProgramType[];
  membership?: MemberStatus;
  /** Only those that the guardian follows. */
  following?: true;
}

export function useProgramList({
  types = PROGRAM_TYPES,
  membership,
  following,
}: ProgramListOptions) {
  const t = useTexts();
  const list = useListState({
    filters: useProgramFilters(types, membership),
    sorts: [
      { field: "created_at", label: t("created") },
      { field: "changed_at", label: t("lastChanged") },
      { field: "name", label: t("byName"), ascendingFirst: true },
    ],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const q = writeFilters({
    type: types,
    membership,
    following,
    ...createdWithin(values),
  });

  return {
    list,
    query: useProgramRows({ query: { page, limit, sort, search, q } }),
  };
}

function useProgramFilters(
  types: readonly ProgramType[],
  membership?: MemberStatus,
): Filter[] {
  const t = useTexts();
  const language = useLanguage();
  const { role } = useUser();
  const isGuardian = role === "guardian";
  const statuses = isGuardian ? PUBLISHED_STATUSES : PROGRAM_STATUSES;

  const filters = [
    {
      field: "type",
      type: "selectmultiple",
      label: t("type"),
      options: optionsOf(types, PROGRAM_TYPE_LABELS, language),
    },
    {
      field: "status",
      type: "selectmultiple",
      label: t("status"),
      options: optionsOf(statuses, PROGRAM_STATUS_LABELS, language),
    },
    {
      field: "is_private",
      type: "select",
      label: t("access"),
      // Every assessment is private.
      options: types.every(isAssessment)
        ? []
        : [
            { value: "false", label: t("public") },
            { value: "true", label: t("private") },
          ],
    },
    {
      field: "is_quoted",
      type: "select",
      label: t("quote"),
      options: isStaff(role)
        ? [
            { value: "true", label: t("quoted") },
            { value: "false", label: t("notQuoted") },
          ]
        : [],
    },
    {
      field: "membership",
      type: "select",
      label: t("membership"),
      options:
        isGuardian && !membership
          ? [
              { value: "accepted", label: t("joined") },
              { value: "invited", label: t("invited") },
            ]
          : [],
    },
    {
      field: "news",
      type: "selectmultiple",
      label: t("news"),
      options: isGuardian
        ? PROGRAM_NEWS.map((value) => ({ value, label: t(value) }))
        : [],
    },
  ] satisfies Filter[];
  return [
    ...filters.filter(({ options }) => options.length > 1),
    ...(isStaff(role) ? [dateFilter(t("created"))] : []),
  ];
}
