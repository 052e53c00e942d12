import { useUser } from "@ronda/auth";
import { companyPath, isAdmin } from "@ronda/domain";
import { BadgeTag, CompanyLogo, Page, QueryPage, WithAside } from "@ronda/ui";
import {
  AuditLog,
  CompanyProfileForm,
  CreditCard,
  OwnershipView,
} from "@ronda/views";
import { useParams } from "react-router-dom";
import { COMPANIES_PATH } from "../../../accounts/paths";
import { SuspensionAlert } from "../../../accounts/suspension";
import { useDetailTabs } from "../../../accounts/use-detail-tabs";
import { useManagedCompany } from "../endpoints";
import { AccountSection } from "./account-section";
import { CompanyMembers } from "./company-members";
import { CompanyMoney } from "./company-money";
import { CompanyPrograms } from "./company-programs";
import { ConfigurationSection } from "./configuration-section";
import { SuspensionButton } from "./suspension-button";
import { useTexts } from "./texts";

export function CompanyPage() {
  const t = useTexts();
  const { id = "" } = useParams();
  const query = useManagedCompany({ params: { id } });
  const back = { to: COMPANIES_PATH, label: t("companies") };
  const forAdmins = isAdmin(useUser().role) ? (["ownership"] as const) : [];
  const { tab, tabBar } = useDetailTabs({
    path: companyPath(id),
    label: t("company"),
    tabs: ["profile", "members", "programs", ...forAdmins, "money", "audit"],
    labelOf: t,
  });

  return (
    <QueryPage key={id} title={t("company")} back={back} query={query}>
      {({ usercompany: company }) => (
        <Page
          back={back}
          title={company.name}
          subtitle={<BadgeTag level={company.company_rating.badge_level} />}
          picture={
            <CompanyLogo
              name={company.name}
              src={company.image_url}
              size={56}
            />
          }
          actions={<SuspensionButton company={company} />}
        >
          <SuspensionAlert suspension={company.suspension} />
          {tabBar}
          {tab === "profile" && (
            <WithAside
              aside={
                <>
                  <AccountSection company={company} />
                  <ConfigurationSection company={company} />
                </>
              }
            >
              <CompanyProfileForm companyId={id} />
            </WithAside>
          )}
          {tab === "members" && <CompanyMembers id={id} />}
          {tab === "programs" && (
            <>
              <CreditCard companyId={id} />
              <CompanyPrograms id={id} />
            </>
          )}
          {tab === "ownership" && <OwnershipView company={id} />}
          {tab === "money" && <CompanyMoney id={id} />}
          {tab === "audit" && <AuditLog company={id} />}
        </Page>
      )}
    </QueryPage>
  );
}
