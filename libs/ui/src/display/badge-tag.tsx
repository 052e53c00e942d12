import Diamond from "@mui/icons-material/DiamondOutlined";
import Medal from "@mui/icons-material/WorkspacePremiumOutlined";
import { BADGE_LABELS, type BadgeLevel } from "@ronda/domain";
import { defineTexts, useLanguage } from "../texts";
import type { Tone } from "../theme";
import { Tag } from "./tag";

const TONES: Record<BadgeLevel, Tone> = {
  bronze: "secondary",
  silver: "neutral",
  gold: "warning",
  diamond: "info",
};

const useTexts = defineTexts("badge", {
  rating: { en: "Company rating", id: "Penilaian perusahaan" },
});

/** The rating that staff gave a company. Nothing, for one that has none. */
export function BadgeTag({ level }: { level: BadgeLevel | null }) {
  const t = useTexts();
  const language = useLanguage();
  if (!level) return null;
  const Icon = level === "diamond" ? Diamond : Medal;

  return (
    <Tag tone={TONES[level]} icon={<Icon titleAccess={t("rating")} />}>
      {BADGE_LABELS[level][language]}
    </Tag>
  );
}
