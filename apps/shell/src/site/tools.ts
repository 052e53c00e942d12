import Calculator from "@mui/icons-material/CalculateOutlined";
import Quiz from "@mui/icons-material/ChecklistOutlined";
import Flag from "@mui/icons-material/FlagOutlined";
import Map from "@mui/icons-material/PublicOutlined";
import Gauge from "@mui/icons-material/SpeedOutlined";
import Verified from "@mui/icons-material/VerifiedOutlined";
import { OPEN_PAGES } from "../layout/public-links";
import type { Destination } from "./topics";

// prettier-ignore
export const TOOLS: Destination[] = [
  { ...OPEN_PAGES.scanner, icon: Gauge, summary: { en: "Grade a site from the outside.", id: "Nilai keamanan situs dari luar." } },
  { ...OPEN_PAGES.quotation, icon: Calculator, summary: { en: "List your targets, and ask for a price.", id: "Cantumkan target Anda, lalu minta harganya." } },
  { ...OPEN_PAGES.pdpAssist, icon: Quiz, summary: { en: "Answer a questionnaire, and see your gaps.", id: "Isi kuesioner dan lihat kekurangan Anda." } },
  { ...OPEN_PAGES.threatMap, icon: Map, summary: { en: "See which countries alerts come from.", id: "Lihat negara asal peringatan keamanan." } },
  { ...OPEN_PAGES.programs, icon: Flag, summary: { en: "Find who takes reports, and how.", id: "Cari siapa yang menerima laporan, dan caranya." } },
  { ...OPEN_PAGES.verifyReceipt, icon: Verified, summary: { en: "Check when a finding was submitted.", id: "Periksa kapan sebuah temuan dikirim." } },
];
