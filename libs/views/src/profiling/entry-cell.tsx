import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import Typography from "@mui/material/Typography";
import type { ProfilingEntry } from "@ronda/contract";
import { PROFILING_KIND_LABELS, visibleText } from "@ronda/domain";
import { PlainText, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";
import type { Selection } from "./use-selection";

interface EntryCellProps {
  entry: ProfilingEntry;
  selection: Selection;
}

/** Nothing here is a link: a value may lead to malware, or tell its host who is looking. */
export function EntryCell({ entry, selection }: EntryCellProps) {
  const { offered, ticked, set } = selection;
  const t = useTexts();
  const language = useLanguage();
  const others = ticked.filter((other) => other !== entry);
  const caption = [
    PROFILING_KIND_LABELS[entry.kind][language],
    entry.masked_secret && t("maskedAs", { mask: entry.masked_secret }),
    t("from", { source: entry.source }),
  ];

  return (
    <Box sx={{ display: "flex", alignItems: "start", gap: 0.75 }}>
      {offered.length > 0 && (
        <Checkbox
          checked={ticked.includes(entry)}
          onChange={(_, isOn) => set(isOn ? [...others, entry] : others)}
          slotProps={{ input: { "aria-label": visibleText(entry.value) } }}
          sx={{
            p: 0.75,
            ml: -0.75,
            mt: -0.75,
            visibility: offered.includes(entry) ? undefined : "hidden",
          }}
        />
      )}
      <Box sx={{ minWidth: 0 }}>
        <Typography component="div" sx={{ fontWeight: 550, lineHeight: 1.43 }}>
          <PlainText>{entry.value}</PlainText>
        </Typography>
        <Typography variant="caption" component="div" color="textSecondary">
          <PlainText>{caption.filter(Boolean).join(" · ")}</PlainText>
        </Typography>
        {entry.notes && (
          <Typography variant="body2" component="div" sx={{ mt: 0.5 }}>
            <PlainText>{entry.notes}</PlainText>
          </Typography>
        )}
        {entry.reason && (
          <Typography
            variant="body2"
            component="div"
            sx={{ mt: 0.5, color: "error.ink" }}
          >
            <PlainText>{t("rejectedFor", { reason: entry.reason })}</PlainText>
          </Typography>
        )}
      </Box>
    </Box>
  );
}
