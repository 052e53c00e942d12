import Company from "@mui/icons-material/ApartmentOutlined";
import Finding from "@mui/icons-material/BugReportOutlined";
import Asset from "@mui/icons-material/DnsOutlined";
import Project from "@mui/icons-material/FolderOutlined";
import Vulnerability from "@mui/icons-material/GppMaybeOutlined";
import Entity from "@mui/icons-material/HubOutlined";
import Request from "@mui/icons-material/InboxOutlined";
import Incident from "@mui/icons-material/LocalFireDepartmentOutlined";
import Alert from "@mui/icons-material/NotificationsActiveOutlined";
import Money from "@mui/icons-material/PaymentsOutlined";
import Guardian from "@mui/icons-material/PersonOutlineRounded";
import Program from "@mui/icons-material/ShieldOutlined";
import Certificate from "@mui/icons-material/WorkspacePremiumOutlined";
import type { SearchKind } from "@ronda/contract";
import {
  ALERTS_PATH,
  ASSETS_PATH,
  CERTIFICATES_PATH,
  ENTITIES_PATH,
  INCIDENTS_PATHS,
  PROJECTS_PATH,
  VULNERABILITIES_PATH,
  VULNERABILITY_STATUSES,
  type Audience,
  type Localized,
} from "@ronda/domain";
import type { ComponentType } from "react";

interface Kind {
  title: Localized;
  icon: ComponentType;
  /** Where each portal lists them, if it does. */
  lists?: Partial<Record<Audience, string>>;
  /** Filters without which its list would leave some out. */
  widened?: Record<string, readonly string[]>;
}

export const KINDS: Record<SearchKind, Kind> = {
  company: {
    title: { en: "Companies", id: "Perusahaan" },
    icon: Company,
    lists: { internal: "/di/company" },
  },
  guardian: {
    title: { en: "Guardians", id: "Guardian" },
    icon: Guardian,
    lists: { internal: "/di/guardian" },
  },
  program: {
    title: { en: "Programs", id: "Program" },
    icon: Program,
    lists: {
      guardian: "/dg/program",
      company: "/dc/bounty/program",
      internal: "/di/program",
    },
  },
  engagement: {
    title: { en: "Assessments", id: "Asesmen" },
    icon: Program,
    lists: {
      guardian: "/dg/program/assessment",
      company: "/dc/assessment/program",
      internal: "/di/program",
    },
  },
  finding: {
    title: { en: "Findings", id: "Temuan" },
    icon: Finding,
    lists: {
      guardian: "/dg/submission",
      company: "/dc/dashboard/findings",
      internal: "/di/report",
    },
  },
  incident: {
    title: { en: "Incidents", id: "Insiden" },
    icon: Incident,
    lists: INCIDENTS_PATHS,
  },
  asset: {
    title: { en: "Assets", id: "Aset" },
    icon: Asset,
    lists: { company: ASSETS_PATH },
  },
  project: {
    title: { en: "Projects", id: "Proyek" },
    icon: Project,
    lists: { company: PROJECTS_PATH },
  },
  vulnerability: {
    title: { en: "Vulnerabilities", id: "Kerentanan" },
    icon: Vulnerability,
    lists: { company: VULNERABILITIES_PATH },
    widened: { status: VULNERABILITY_STATUSES },
  },
  alert: {
    title: { en: "Alerts", id: "Peringatan" },
    icon: Alert,
    lists: { company: ALERTS_PATH },
  },
  entity: {
    title: { en: "Entities", id: "Entitas" },
    icon: Entity,
    lists: { company: ENTITIES_PATH },
  },
  request: {
    title: { en: "Requests", id: "Permintaan" },
    icon: Request,
    lists: { internal: "/di/request" },
  },
  certificate: {
    title: { en: "Certificates", id: "Sertifikat" },
    icon: Certificate,
    lists: { internal: CERTIFICATES_PATH },
  },
  invoice: { title: { en: "Invoices", id: "Faktur" }, icon: Money },
  withdrawal: { title: { en: "Withdrawals", id: "Penarikan" }, icon: Money },
  order: { title: { en: "Orders", id: "Instruksi" }, icon: Money },
};
