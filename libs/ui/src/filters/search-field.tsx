import Close from "@mui/icons-material/CloseRounded";
import Search from "@mui/icons-material/SearchRounded";
import IconButton from "@mui/material/IconButton";
import OutlinedInput from "@mui/material/OutlinedInput";
import { useEffect, useEffectEvent, useState } from "react";
import { useTexts } from "./texts";

export const MAX_SEARCH_LENGTH = 100;
const PAUSE_MS = 300;

interface SearchFieldProps {
  label: string;
  value: string;
  /** Called with the trimmed text, once typing pauses or the field is left. */
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps) {
  const t = useTexts();
  const [text, setText] = useState(value);
  const [sent, setSent] = useState(value);
  const [seen, setSeen] = useState(value);

  // Follows a change made elsewhere, such as the Back button. The echo of our
  // own change is ignored: more may have been typed since.
  if (value !== seen) {
    setSeen(value);
    setSent(value);
    if (value !== sent) setText(value);
  }

  function send() {
    const search = text.trim();
    if (search === sent) return;
    setSent(search);
    onChange(search);
  }

  const onPause = useEffectEvent(send);
  useEffect(() => {
    const timer = setTimeout(() => onPause(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <OutlinedInput
      fullWidth
      size="small"
      placeholder={label}
      value={text}
      onChange={(event) => setText(event.target.value)}
      // Sent any later, it would cancel the visit to a link that was just clicked.
      onBlur={send}
      startAdornment={<Search color="action" sx={{ fontSize: 18, mr: 0.75 }} />}
      endAdornment={
        text && (
          <IconButton
            size="small"
            aria-label={t("clearSearch")}
            onClick={() => setText("")}
          >
            <Close sx={{ fontSize: 16 }} />
          </IconButton>
        )
      }
      slotProps={{
        input: {
          role: "searchbox",
          "aria-label": label,
          enterKeyHint: "search",
          maxLength: MAX_SEARCH_LENGTH,
        },
      }}
      sx={{ height: 32, pl: 1, pr: 0.5 }}
    />
  );
}
