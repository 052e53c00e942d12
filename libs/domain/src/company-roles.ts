import type { Localized } from "./language";
import {
  grantOf,
  type Grant,
  type GrantName,
  type Permission,
} from "./permissions";

export const BUILT_IN_ROLES = ["owner", "manager", "viewer"] as const;
export type BuiltInRole = (typeof BUILT_IN_ROLES)[number];

const grants = (...names: GrantName[]) => names.map(grantOf);

export const BUILT_IN_GRANTS: Record<BuiltInRole, Grant[]> = {
  owner: grants("*:*", "sysconfig:*", "sysconfig:ownership"),
  manager: grants("*:*"),
  // Widening it would stop the roles that cover it today from inviting one.
  viewer: grants("program:read", "finding:read", "team:read"),
};

export const BUILT_IN_ROLE_LABELS: Record<BuiltInRole, Localized> = {
  owner: { en: "Owner", id: "Pemilik" },
  manager: { en: "Manager", id: "Manajer" },
  viewer: { en: "Viewer", id: "Pengamat" },
};

export interface PermissionModule {
  module: string;
  label: Localized;
  permissions: { name: Permission; label: Localized }[];
}

const permission = (name: Permission, en: string, id: string) => ({
  name,
  label: { en, id },
});

/** What a company's own roles are made of. */
export const PERMISSION_MODULES: PermissionModule[] = [
  {
    module: "program",
    label: { en: "Programs", id: "Program" },
    permissions: [
      permission(
        "program:read",
        "See programs and assets",
        "Melihat program dan aset",
      ),
      permission(
        "program:manage",
        "Manage programs and assets",
        "Mengelola program dan aset",
      ),
    ],
  },
  {
    module: "finding",
    label: { en: "Findings", id: "Temuan" },
    permissions: [
      permission("finding:read", "Read findings", "Membaca temuan"),
      permission("finding:comment", "Comment", "Berkomentar"),
      permission("finding:triage", "Triage findings", "Meninjau temuan"),
      permission(
        "finding:accept",
        "Accept findings, which pays rewards",
        "Menerima temuan, yang membayar imbalan",
      ),
      permission("finding:fix", "Track fixes", "Mengelola perbaikan"),
    ],
  },
  {
    module: "scan",
    label: { en: "Scans", id: "Pemindaian" },
    permissions: [
      permission(
        "scan:read",
        "See projects, scans and vulnerabilities",
        "Melihat proyek, pemindaian, dan kerentanan",
      ),
      permission(
        "scan:run",
        "Run scans and import results",
        "Menjalankan pemindaian dan mengimpor hasil",
      ),
      permission(
        "scan:manage",
        "Manage projects, domains and vulnerabilities",
        "Mengelola proyek, domain, dan kerentanan",
      ),
    ],
  },
  {
    module: "incident",
    label: { en: "Incident response", id: "Tanggap insiden" },
    permissions: [
      permission(
        "incident:read",
        "See alerts, entities and incidents",
        "Melihat peringatan, entitas, dan insiden",
      ),
      permission(
        "incident:respond",
        "Work on alerts and incidents",
        "Menangani peringatan dan insiden",
      ),
      permission(
        "incident:manage",
        "Manage alert sources, playbooks and deadlines",
        "Mengelola sumber peringatan, playbook, dan tenggat",
      ),
    ],
  },
  {
    module: "file",
    label: { en: "Files", id: "Berkas" },
    permissions: [
      permission("file:upload", "Attach files", "Melampirkan berkas"),
    ],
  },
  {
    module: "wallet",
    label: { en: "Money", id: "Keuangan" },
    permissions: [
      permission(
        "wallet:read",
        "See budgets, invoices and statements",
        "Melihat anggaran, faktur, dan laporan dana",
      ),
      permission(
        "wallet:manage",
        "Top up, allocate funds, give bonuses and accept quotes",
        "Mengisi saldo, mengalokasikan dana, memberi bonus, dan menerima penawaran",
      ),
    ],
  },
  {
    module: "company",
    label: { en: "Company", id: "Perusahaan" },
    permissions: [
      permission(
        "company:edit",
        "Edit the profile and logo",
        "Mengubah profil dan logo",
      ),
    ],
  },
  {
    module: "team",
    label: { en: "Team", id: "Tim" },
    permissions: [
      permission(
        "team:read",
        "See members and roles",
        "Melihat anggota dan peran",
      ),
    ],
  },
  {
    module: "audit",
    label: { en: "Audit log", id: "Log audit" },
    permissions: [
      permission("audit:read", "Read the audit log", "Membaca log audit"),
    ],
  },
  {
    module: "sysconfig",
    label: { en: "Administration", id: "Administrasi" },
    permissions: [
      permission(
        "sysconfig:members",
        "Invite, move and remove members",
        "Mengundang, memindahkan, dan mengeluarkan anggota",
      ),
      permission("sysconfig:roles", "Edit roles", "Mengubah peran"),
      permission(
        "sysconfig:security",
        "Require two-factor",
        "Mewajibkan verifikasi dua langkah",
      ),
      permission("sysconfig:webhooks", "Manage webhooks", "Mengelola webhook"),
      permission(
        "sysconfig:ownership",
        "Appoint and remove owners",
        "Mengangkat dan memberhentikan pemilik",
      ),
    ],
  },
];

/** Everything that a role may hold: each permission, each module, or all. */
export const GRANTABLE: GrantName[] = [
  "*:*",
  ...PERMISSION_MODULES.flatMap(({ module, permissions }) => [
    `${module}:*` as const,
    ...permissions.map(({ name }) => name),
  ]),
];

export function grantLabel(name: GrantName): Localized {
  for (const { module, label, permissions } of PERMISSION_MODULES) {
    const named = permissions.find((one) => one.name === name);
    if (named) return named.label;
    if (name === `${module}:*`) {
      return { en: `${label.en}: everything`, id: `${label.id}: semua` };
    }
  }
  return {
    en: "Everything but administration",
    id: "Semua kecuali administrasi",
  };
}
