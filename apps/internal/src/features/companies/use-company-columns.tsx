import type { ManagedCompany } from "@ronda/contract";
import { companyPath, INDUSTRY_LABELS } from "@ronda/domain";
import {
  BadgeTag,
  CompanyLogo,
  DateTime,
  RowTitle,
  useFormatNumber,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { useAccountColumns } from "../../accounts/use-account-columns";
import { useTexts } from "./texts";

export function useCompanyColumns(): Column<ManagedCompany>[] {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();

  return [
    {
      id: "name",
      header: t("name"),
      cell: ({ _id, name, image_url, industry, location }) => (
        <RowTitle
          title={name}
          to={companyPath(_id)}
          caption={[
            industry && INDUSTRY_LABELS[industry][language],
            location.city,
          ]
            .filter(Boolean)
            .join(" · ")}
          picture={<CompanyLogo name={name} src={image_url} />}
        />
      ),
    },
    useAccountColumns().standing,
    {
      id: "badge",
      header: t("badge"),
      onCard: "bare",
      cell: (row) => <BadgeTag level={row.company_rating.badge_level} />,
    },
    {
      id: "members",
      header: t("members"),
      align: "right",
      showFrom: "lg",
      cell: (row) => formatNumber(row.member_count),
    },
    {
      id: "programs",
      header: t("programs"),
      align: "right",
      cell: (row) => formatNumber(row.program_count),
    },
    {
      id: "created_at",
      header: t("joined"),
      showFrom: "lg",
      onCard: "hidden",
      cell: (row) => <DateTime value={row.created_at} format="date" />,
    },
  ];
}
