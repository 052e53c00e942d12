import Close from "@mui/icons-material/CloseRounded";
import Search from "@mui/icons-material/SearchRounded";
import Box from "@mui/material/Box";
import CircularProgress from "@mui/material/CircularProgress";
import Dialog from "@mui/material/Dialog";
import IconButton from "@mui/material/IconButton";
import InputBase from "@mui/material/InputBase";
import type { Feature } from "@ronda/views";
import { useEffect, useState, type KeyboardEvent } from "react";
import { useNavigate } from "react-router-dom";
import { Outcome } from "./outcome";
import { Results, RESULTS_ID } from "./results";
import { useTexts } from "./texts";
import { useRecords } from "./use-records";
import { useSections } from "./use-sections";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** At the top, so that the field stays put as the results come and go. */
const PAPER = {
  alignSelf: "flex-start",
  width: "100%",
  mx: 1,
  mt: { xs: 1, sm: "10vh" },
  maxHeight: { xs: "calc(100% - 16px)", sm: "min(680px, 80vh)" },
};

export interface PaletteProps {
  features: Feature[];
  onClose: () => void;
}

export function Palette({ features, onClose }: PaletteProps) {
  const t = useTexts();
  const navigate = useNavigate();
  const [typed, setTyped] = useState("");
  const text = typed.trim();
  const records = useRecords(text);
  const sections = useSections(features, text, records.found);
  const options = sections.flatMap((section) => section.options);
  const [chosenId, choose] = useState<string>();
  const active = options.find(({ id }) => id === chosenId) ?? options[0];

  useEffect(() => {
    document.getElementById(RESULTS_ID)?.scrollTo({ top: 0 });
  }, [text]);

  function onKeyDown(event: KeyboardEvent) {
    if (!active || event.nativeEvent.isComposing) return;
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      const { id } =
        options.at((options.indexOf(active) + step) % options.length) ?? active;
      choose(id);
      document.getElementById(id)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") {
      event.preventDefault();
      onClose();
      void navigate(active.path);
    }
  }

  return (
    <Dialog
      open
      onClose={onClose}
      slotProps={{ paper: { "aria-label": t("search"), sx: PAPER } }}
    >
      <Box
        sx={{
          display: "flex",
          alignItems: "center",
          gap: 1.5,
          p: 1,
          pl: 2.25,
          borderBottom: 1,
          borderColor: "divider",
        }}
      >
        <Box aria-hidden sx={{ display: "flex", width: 18 }}>
          {records.state === "searching" ? (
            <CircularProgress size={18} />
          ) : (
            <Search color="action" sx={{ fontSize: 18 }} />
          )}
        </Box>
        <InputBase
          autoFocus
          fullWidth
          value={typed}
          placeholder={t("placeholder")}
          onChange={({ target }) => {
            setTyped(target.value);
            choose(undefined);
          }}
          onKeyDown={onKeyDown}
          // Any smaller, and a phone zooms in on it.
          sx={{ fontSize: 16 }}
          inputProps={{
            role: "combobox",
            "aria-label": t("search"),
            "aria-autocomplete": "list",
            "aria-controls": RESULTS_ID,
            "aria-expanded": options.length > 0,
            "aria-activedescendant": active?.id,
            autoComplete: "off",
            autoCapitalize: "none",
            spellCheck: false,
            enterKeyHint: "go",
          }}
        />
        <IconButton aria-label={t("close")} onClick={onClose}>
          <Close fontSize="small" />
        </IconButton>
      </Box>
      <Results
        sections={sections}
        active={active}
        onPoint={({ id }) => choose(id)}
        onOpen={onClose}
      />
      <Outcome
        records={records}
        count={options.filter(({ isSeeAll }) => !isSeeAll).length}
      />
    </Dialog>
  );
}
