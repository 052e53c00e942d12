import { SettingsPage } from "@ronda/views";
import { IdentityPanel } from "./identity/identity-panel";
import { ReferralPanel } from "./referral/referral-panel";

const PANELS = { identity: IdentityPanel, referral: ReferralPanel };

export function GuardianSettingsPage() {
  return <SettingsPage panels={PANELS} />;
}
