import { useOptionalUser } from "@ronda/auth";
import {
  DISCLOSURE_INTRO_PATH,
  PDP_ASSIST_PATH,
  QUOTATION_PATH,
  SCANNER_PATH,
} from "@ronda/domain";
import { defineTexts } from "@ronda/ui";
import { useConfig } from "../sign-in/endpoints";
import type { Way } from "./hero";

const PATHS = {
  company: "/register/company",
  guardian: "/register/guardian",
  quote: QUOTATION_PATH,
  scanner: SCANNER_PATH,
  readiness: PDP_ASSIST_PATH,
  programs: DISCLOSURE_INTRO_PATH,
  signIn: "/login",
  dashboard: "/",
};
export type WayName = keyof typeof PATHS;

const useTexts = defineTexts("site-ways", {
  company: { en: "Register your company", id: "Daftarkan perusahaan" },
  guardian: { en: "Join as a guardian", id: "Gabung sebagai guardian" },
  quote: { en: "Get a quote", id: "Minta penawaran" },
  scanner: { en: "Grade your site", id: "Nilai situs Anda" },
  readiness: { en: "Check your readiness", id: "Periksa kesiapan Anda" },
  programs: { en: "Browse programs", id: "Telusuri program" },
  signIn: { en: "Sign in to begin", id: "Masuk untuk memulai" },
  dashboard: { en: "Open your dashboard", id: "Buka dasbor Anda" },
});

/** A call to action. It offers registration only to someone who can register. */
export function useWay(wanted: WayName): Way {
  const t = useTexts();
  const user = useOptionalUser();
  const config = useConfig().data;

  function choose(): WayName {
    if (wanted !== "company" && wanted !== "guardian") return wanted;
    if (user) return "dashboard";
    return config?.[`is_${wanted}_sign_up_open`] ? wanted : "signIn";
  }

  const name = choose();
  return { to: PATHS[name], label: t(name) };
}
