import { useCan, useUser } from "@ronda/auth";
import { ORGANIZATION_PATH } from "@ronda/domain";
import { LinkTabs, Page } from "@ronda/ui";
import { AuditLog } from "@ronda/views";
import { Navigate, useMatch } from "react-router-dom";
import { InviteButton } from "./members/invite-button";
import { MembersTab } from "./members/members-tab";
import { NewRoleButton } from "./roles/new-role-button";
import { RolesTab } from "./roles/roles-tab";
import { SecurityTab } from "./security/security-tab";
import { TAB_PERMISSIONS, tabPath, TABS } from "./tabs";
import { useTexts } from "./texts";

const PANELS = {
  members: MembersTab,
  roles: RolesTab,
  security: SecurityTab,
  audit: AuditLog,
};

export function OrganizationPage() {
  const t = useTexts();
  const can = useCan();
  const isInPerson = !useUser().impersonator;
  const type = useMatch(`${ORGANIZATION_PATH}/:type`)?.params.type ?? "members";
  const tabs = TABS.filter((tab) => TAB_PERMISSIONS[tab].every(can));
  const tab = tabs.find((name) => name === type);
  if (!tab) return <Navigate to={ORGANIZATION_PATH} replace />;

  const Panel = PANELS[tab];
  const action =
    (tab === "members" && can("sysconfig:members") && <InviteButton />) ||
    (tab === "roles" && can("sysconfig:roles") && <NewRoleButton />);

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={isInPerson && action}
    >
      <LinkTabs
        label={t("sections")}
        value={tab}
        tabs={tabs.map((value) => ({
          value,
          label: t(value),
          to: tabPath(value),
        }))}
      />
      <Panel />
    </Page>
  );
}
