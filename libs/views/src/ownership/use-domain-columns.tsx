import type { ClaimedDomain } from "@ronda/contract";
import {
  DateTime,
  NoValue,
  RowActions,
  RowTitle,
  Tag,
  type Column,
} from "@ronda/ui";
import { useTexts } from "./domain-texts";

const TONES = {
  pending: "warning",
  proved: "success",
  lapsed: "error",
} as const;
const REACH = { dns: "dnsReach", file: "fileReach" } as const;

export interface DomainTask {
  action: ClaimedDomain["allowed_actions"][number];
  domain: ClaimedDomain;
}

export function useDomainColumns(
  start: (task: DomainTask) => void,
): Column<ClaimedDomain>[] {
  const t = useTexts();
  const labelOf = ({ action, domain }: DomainTask) =>
    t(action === "check" && !domain.method ? "prove" : action);

  return [
    {
      id: "name",
      header: t("domain"),
      cell: ({ name, unicode_name, method }) => (
        <RowTitle
          title={name === unicode_name ? name : `${unicode_name} (${name})`}
          caption={method ? t(REACH[method]) : undefined}
        />
      ),
    },
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: ({ status }) => (
        <Tag dot tone={TONES[status]}>
          {t(status)}
        </Tag>
      ),
    },
    {
      id: "confirmed",
      header: t("lastSeen"),
      cell: ({ confirmed_at: at }) =>
        at ? <DateTime value={at} format="relative" /> : <NoValue />,
    },
    {
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "last",
      cell: (domain) => (
        <RowActions
          subject={domain.unicode_name}
          actions={domain.allowed_actions.map((action) => ({
            label: labelOf({ action, domain }),
            onClick: () => start({ action, domain }),
          }))}
        />
      ),
    },
  ];
}
