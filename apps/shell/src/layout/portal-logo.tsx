import { useUser } from "@ronda/auth";
import { CustomDashboard, type User } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { Logo } from "./logo";

/** The company's logo, if it has one and has asked for that; otherwise the platform's. */
export function PortalLogo({ isMarkOnly }: { isMarkOnly?: boolean }) {
  return <Logo isMarkOnly={isMarkOnly} brand={brandOf(useUser())} />;
}

function brandOf({ company }: User) {
  if (!company?.image_url) return undefined;
  const isWanted = CustomDashboard.safeParse(company.config.custom_dashboard);
  if (!isWanted.data) return undefined;
  return { name: visibleText(company.name), picture: company.image_url };
}
