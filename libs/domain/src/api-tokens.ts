import type { Localized } from "./language";
import type { Permission } from "./permissions";
import { ADMIN_ROLES, STAFF_ROLES, type Role } from "./roles";

export const API_REFERENCE_PATH = "/api-reference";

export const TOKEN_LIMITS = { name: 60, days: 365, live: 20 } as const;

interface Scope {
  /** Whose tokens may hold it. */
  roles: readonly Role[];
  /** What changes a record answers with it, so it needs its reading too. */
  needs?: `${string}:read` & Permission;
  label: Localized;
}

const COMPANY = ["company"] as const;
const INSIDERS = ["company", ...ADMIN_ROLES] as const;
const WORKERS = ["guardian", ...INSIDERS] as const;
const EVERYONE = ["guardian", "company", ...STAFF_ROLES] as const;

/**
 * The permissions that a token can hold. None moves money or changes who has
 * access. Staff get no `manage`, with which they would set up the platform and
 * pay an engagement's fees.
 */
const TABLE = {
  "program:read": {
    roles: EVERYONE,
    label: {
      en: "Read programs, their scope and assets",
      id: "Membaca program, cakupan, dan aset",
    },
  },
  "program:manage": {
    roles: COMPANY,
    needs: "program:read",
    label: {
      en: "Change programs and assets, and invite guardians",
      id: "Mengubah program dan aset, serta mengundang guardian",
    },
  },
  "finding:read": {
    roles: WORKERS,
    label: {
      en: "Read and export findings, with their evidence",
      id: "Membaca dan mengekspor temuan beserta buktinya",
    },
  },
  "finding:submit": {
    roles: ["guardian"],
    needs: "finding:read",
    label: {
      en: "Submit findings, and fill in checklists and profiling",
      id: "Mengirim temuan, serta mengisi daftar periksa dan profiling",
    },
  },
  "finding:comment": {
    roles: WORKERS,
    needs: "finding:read",
    label: { en: "Comment on findings", id: "Mengomentari temuan" },
  },
  "finding:triage": {
    roles: INSIDERS,
    needs: "finding:read",
    label: {
      en: "Review, validate, reject and assign findings",
      id: "Meninjau, memvalidasi, menolak, dan menugaskan temuan",
    },
  },
  "finding:fix": {
    roles: WORKERS,
    needs: "finding:read",
    label: {
      en: "Move findings through patch and retest",
      id: "Memproses perbaikan dan uji ulang temuan",
    },
  },
  "file:upload": {
    roles: WORKERS,
    label: { en: "Upload files to attach", id: "Mengunggah berkas lampiran" },
  },
  "scan:read": {
    roles: INSIDERS,
    label: {
      en: "Read projects, scans and vulnerabilities",
      id: "Membaca proyek, pemindaian, dan kerentanan",
    },
  },
  "scan:run": {
    roles: INSIDERS,
    needs: "scan:read",
    label: {
      en: "Upload scan results, and run or schedule scans",
      id: "Mengunggah hasil, serta menjalankan atau menjadwalkan pemindaian",
    },
  },
  "scan:manage": {
    roles: COMPANY,
    needs: "scan:read",
    label: {
      en: "Change or delete projects and domains, and decide on vulnerabilities",
      id: "Mengubah atau menghapus proyek dan domain, serta memutuskan status kerentanan",
    },
  },
  "incident:read": {
    roles: INSIDERS,
    label: {
      en: "Read alerts and incidents, with their evidence",
      id: "Membaca peringatan dan insiden beserta buktinya",
    },
  },
  "incident:respond": {
    roles: INSIDERS,
    needs: "incident:read",
    label: {
      en: "Work on alerts and incidents",
      id: "Menangani peringatan dan insiden",
    },
  },
  "wallet:read": {
    roles: EVERYONE,
    label: {
      en: "Read balances, invoices and statements",
      id: "Membaca saldo, faktur, dan laporan dana",
    },
  },
  "team:read": {
    roles: COMPANY,
    label: { en: "Read members and roles", id: "Membaca anggota dan peran" },
  },
  "audit:read": {
    roles: ["company", ...STAFF_ROLES],
    label: { en: "Read the audit log", id: "Membaca log audit" },
  },
} satisfies Partial<Record<Permission, Scope>>;

export type TokenScope = keyof typeof TABLE;
export const TOKEN_SCOPES: Record<TokenScope, Scope> = TABLE;
export const TOKEN_SCOPE_NAMES = Object.keys(TABLE) as TokenScope[];

export const isReadScope = (scope: TokenScope) => scope.endsWith(":read");

export function scopesOfRole(role: Role): TokenScope[] {
  return TOKEN_SCOPE_NAMES.filter((scope) =>
    TOKEN_SCOPES[scope].roles.includes(role),
  );
}

/** These scopes and those that they need, in the table's order. */
export function withNeeded(scopes: readonly TokenScope[]): TokenScope[] {
  return TOKEN_SCOPE_NAMES.filter((name) =>
    scopes.some((one) => one === name || TOKEN_SCOPES[one].needs === name),
  );
}
