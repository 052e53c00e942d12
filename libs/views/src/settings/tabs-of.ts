import { mailTopicsOf, type Role, type SettingsTab } from "@ronda/domain";

/** In the order that they are shown. */
export function tabsOf(role: Role): SettingsTab[] {
  return [
    "profile",
    ...(role === "guardian" ? (["identity"] as const) : []),
    "security",
    "tokens",
    ...(mailTopicsOf(role).length > 0 ? (["notifications"] as const) : []),
    ...(role === "guardian" ? (["referral"] as const) : []),
    "privacy",
  ];
}
