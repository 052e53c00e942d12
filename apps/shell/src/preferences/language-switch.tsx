import IconButton from "@mui/material/IconButton";
import ListItemIcon from "@mui/material/ListItemIcon";
import Menu from "@mui/material/Menu";
import MenuItem from "@mui/material/MenuItem";
import { LANGUAGES, type Language, type Localized } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { useState } from "react";
import { Flag } from "./flag";
import { switchLanguage } from "./language";
import { useTexts } from "./texts";

const NAMES: Localized = { en: "English", id: "Bahasa" };

export function LanguageSwitch() {
  const t = useTexts();
  const current = useLanguage();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  function choose(language: Language) {
    setAnchor(null);
    if (language !== current) void switchLanguage(language);
  }

  return (
    <>
      <IconButton
        aria-label={t("language")}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ width: 36, height: 36, p: 0 }}
      >
        <Flag language={current} />
      </IconButton>
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        onClose={() => setAnchor(null)}
        anchorOrigin={{ vertical: "bottom", horizontal: "right" }}
        transformOrigin={{ vertical: "top", horizontal: "right" }}
      >
        {LANGUAGES.map((language) => (
          <MenuItem
            key={language}
            lang={language}
            selected={language === current}
            onClick={() => choose(language)}
          >
            <ListItemIcon>
              <Flag language={language} />
            </ListItemIcon>
            {NAMES[language]}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
