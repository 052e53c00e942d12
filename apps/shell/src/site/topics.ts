import Bug from "@mui/icons-material/BugReportOutlined";
import Alarm from "@mui/icons-material/CrisisAlertOutlined";
import Repeat from "@mui/icons-material/EventRepeatOutlined";
import Checklist from "@mui/icons-material/FactCheckOutlined";
import Sweep from "@mui/icons-material/ManageSearchOutlined";
import Medal from "@mui/icons-material/MilitaryTechOutlined";
import Inbox from "@mui/icons-material/MoveToInboxOutlined";
import Privacy from "@mui/icons-material/PrivacyTipOutlined";
import Radar from "@mui/icons-material/RadarOutlined";
import Rocket from "@mui/icons-material/RocketLaunchOutlined";
import Shield from "@mui/icons-material/ShieldOutlined";
import Globe from "@mui/icons-material/TravelExploreOutlined";
import Seal from "@mui/icons-material/WorkspacePremiumOutlined";
import type SvgIcon from "@mui/material/SvgIcon";
import { OFFERING_LABELS, sitePath, type Localized } from "@ronda/domain";

export const FAMILIES = ["products", "services", "useCases"] as const;
export type Family = (typeof FAMILIES)[number];

/** A public page, as a menu or a card shows it. */
export interface Destination {
  path: string;
  icon: typeof SvgIcon;
  title: Localized;
  summary: Localized;
}

// prettier-ignore
const TITLES = {
  ...OFFERING_LABELS,
  "before-launch": { en: "Before a launch", id: "Sebelum peluncuran" },
  "audit-evidence": { en: "Evidence for an audit", id: "Bukti untuk audit" },
  "personal-data": { en: "Protecting personal data", id: "Melindungi data pribadi" },
  researchers: { en: "For researchers", id: "Untuk peneliti" },
};
export type TopicId = keyof typeof TITLES;

export interface Topic extends Destination {
  id: TopicId;
  family: Family;
}

function topic(
  family: Family,
  id: TopicId,
  icon: Destination["icon"],
  summary: Localized,
): Topic {
  return { family, id, icon, summary, title: TITLES[id], path: sitePath(id) };
}

// prettier-ignore
export const TOPICS = [
  topic("products", "bug-bounty", Bug, { en: "Reward researchers for each valid finding.", id: "Beri imbalan kepada peneliti untuk tiap temuan yang valid." }),
  topic("products", "vulnerability-disclosure", Inbox, { en: "Give anyone a safe way to report a flaw.", id: "Sediakan jalur aman bagi siapa pun untuk melaporkan celah." }),
  topic("products", "vulnerability-management", Checklist, { en: "Your scanners' results, in one list with due dates.", id: "Hasil berbagai pemindai dalam satu daftar bertenggat." }),
  topic("products", "attack-surface", Radar, { en: "Scan what you own, and see what changes.", id: "Pindai aset Anda dan pantau perubahannya." }),
  topic("products", "incident-response", Alarm, { en: "From the first alert to the lessons learnt.", id: "Dari peringatan pertama hingga evaluasi akhir." }),
  topic("services", "penetration-testing", Shield, { en: "A test by hand, for a price agreed beforehand.", id: "Pengujian manual dengan harga yang disepakati di awal." }),
  topic("services", "recurring-pentests", Repeat, { en: "Buy days once, and test at each release.", id: "Beli kredit hari sekali, lalu uji setiap kali merilis." }),
  topic("services", "vulnerability-assessment", Sweep, { en: "A broad check for known weaknesses.", id: "Pemeriksaan luas atas kelemahan yang sudah dikenal." }),
  topic("services", "exposure-profiling", Globe, { en: "Learn what outsiders can find about you.", id: "Ketahui informasi Anda yang terlihat dari luar." }),
  topic("useCases", "before-launch", Rocket, { en: "Find the flaws before your customers arrive.", id: "Temukan celah sebelum pelanggan datang." }),
  topic("useCases", "audit-evidence", Seal, { en: "Show what was tested, and when.", id: "Tunjukkan apa yang diuji, dan kapan." }),
  topic("useCases", "personal-data", Privacy, { en: "Prepare for UU PDP and its deadline.", id: "Bersiap menghadapi UU PDP dan tenggatnya." }),
  topic("useCases", "researchers", Medal, { en: "Report findings, earn rupiah and climb the ranks.", id: "Laporkan temuan, raih rupiah, dan naik peringkat." }),
];

export const topicsOf = (family: Family) =>
  TOPICS.filter((one) => one.family === family);
