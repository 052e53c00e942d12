import { useOptionalUser } from "@ronda/auth";
import { useTexts } from "./texts";

/** A link to the user's own pages, or for a visitor to sign-in. */
export function useWayIn() {
  const t = useTexts();
  return useOptionalUser()
    ? { to: "/", children: t("home") }
    : { to: "/login", children: t("signIn") };
}
