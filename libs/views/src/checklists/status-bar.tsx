import Box from "@mui/material/Box";
import {
  CHECKLIST_STATUS_LABELS,
  progressOf,
  type StatusCounts,
} from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { STATUS_TONES } from "./status-tones";
import { useTexts } from "./texts";

const DONE = ["passed", "failed", "not_applicable"] as const;

/** How much is done, and with what result: as a bar, and in words. */
export function StatusBar({ counts }: { counts: StatusCounts }) {
  const t = useTexts();
  const language = useLanguage();
  const progress = progressOf(counts);
  const present = DONE.filter((status) => counts[status] > 0);

  return (
    <Box component="span" sx={{ display: "grid", gap: 0.75 }}>
      <Box
        component="span"
        sx={{
          display: "flex",
          height: 6,
          borderRadius: 3,
          overflow: "hidden",
          bgcolor: "divider",
        }}
      >
        {present.map((status) => (
          <Box
            key={status}
            component="span"
            style={{ width: `${(100 * counts[status]) / progress.total}%` }}
            sx={{ bgcolor: `${STATUS_TONES[status]}.light` }}
          />
        ))}
      </Box>
      <Box
        component="span"
        sx={{
          display: "flex",
          flexWrap: "wrap",
          columnGap: 1.25,
          typography: "caption",
          color: "text.secondary",
        }}
      >
        <Box component="span" sx={{ mr: "auto" }}>
          {t("progress", progress)}
        </Box>
        {present.map((status) => (
          <Box
            key={status}
            component="span"
            sx={{ color: `${STATUS_TONES[status]}.ink` }}
          >
            {" "}
            {counts[status]} {CHECKLIST_STATUS_LABELS[status][language]}
          </Box>
        ))}
      </Box>
    </Box>
  );
}
