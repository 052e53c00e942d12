import type { AuditEntry } from "@ronda/contract";
import {
  FINDING_STATUS_LABELS,
  formatRupiah,
  grantLabel,
  PROGRAM_STATUS_LABELS,
  ROLE_LABELS,
  type Language,
  type Localized,
} from "@ronda/domain";
import type { AuditAction } from "../../platform/audit-actions";
import type { AuditDetails, SessionEnd } from "../../platform/audit-details";

const METHODS = {
  password: { en: "Password", id: "Kata sandi" },
  google: { en: "Google", id: "Google" },
  link: { en: "Mailed link", id: "Tautan email" },
};

const CAUSES: Record<SessionEnd, Localized> = {
  signed_out: { en: "Signed out", id: "Keluar" },
  returned: {
    en: "Returned to their own account",
    id: "Kembali ke akunnya sendiri",
  },
  token_reused: {
    en: "An old token was reused",
    id: "Token lama dipakai lagi",
  },
  ended_elsewhere: {
    en: "Ended from another device",
    id: "Diakhiri dari perangkat lain",
  },
  credentials_changed: { en: "Credentials changed", id: "Kredensial berubah" },
  access_changed: { en: "Access changed", id: "Akses berubah" },
  expired: { en: "Time ran out", id: "Waktu habis" },
};

/** An entry's details in words, so that no screen shows a code or JSON. */
export function factsOf(
  action: AuditAction,
  details: AuditDetails,
  language: Language,
): AuditEntry["facts"] {
  const { from, to, granted, role, method, cause, permissions } = details;
  const statuses: Record<string, Localized> = action.startsWith("program.")
    ? PROGRAM_STATUS_LABELS
    : FINDING_STATUS_LABELS;
  const amount = details.amount ?? granted?.reward;
  const points = details.points ?? granted?.points;

  const fact = (en: string, id: string, value?: Localized | string | 0) => ({
    label: { en, id },
    value,
  });
  const facts = [
    fact("Project", "Proyek", details.project),
    fact("Domain", "Domain", details.domain),
    fact("Address range", "Rentang alamat", details.range),
    fact("From", "Dari", from ? statuses[from] : undefined),
    fact("To", "Menjadi", to && statuses[to]),
    fact("Amount", "Jumlah", amount && formatRupiah(amount)),
    fact("Reference", "Referensi", details.reference),
    fact("Points", "Poin", points && points.toLocaleString(language)),
    fact("Version", "Versi", details.number?.toString()),
    fact("Former role", "Peran sebelumnya", details.fromRole),
    fact("Role", "Peran", role ? ROLE_LABELS[role] : details.toRole),
    fact(
      "Permissions",
      "Hak akses",
      permissions?.map((name) => grantLabel(name)[language]).join("; "),
    ),
    fact("Credential", "Kredensial", details.credential),
    fact("Method", "Cara", method && METHODS[method]),
    fact("Cause", "Sebab", cause && CAUSES[cause]),
    fact("IP address", "Alamat IP", details.ip),
    fact("Reason", "Alasan", details.reason ?? details.note),
    ...(details.changes ?? []),
  ];

  return facts.flatMap(({ label, value }) => {
    if (!value) return [];
    const text = typeof value === "string" ? value : value[language];
    return { label: label[language], value: text };
  });
}
