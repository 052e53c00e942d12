import Expand from "@mui/icons-material/ExpandMoreRounded";
import Button, { type ButtonProps } from "@mui/material/Button";
import Menu from "@mui/material/Menu";
import MenuItem from "@mui/material/MenuItem";
import { LANGUAGES, type Language } from "@ronda/domain";
import { ConfirmDialog } from "@ronda/ui";
import { useState } from "react";
import { useTexts } from "./texts";

interface TemplateMenuProps extends Pick<
  ButtonProps,
  "size" | "disabled" | "loading" | "children"
> {
  /** Whether something written would be lost, so that it asks first. */
  replaces: () => boolean;
  replaceHint: string;
  onApply: (language: Language) => unknown;
}

/** A button that fills a field with a prepared text, in the language chosen. */
export function TemplateMenu(props: TemplateMenuProps) {
  const { replaces, replaceHint, onApply, ...button } = props;
  const t = useTexts();
  const [menu, setMenu] = useState<HTMLElement>();
  const [asked, setAsked] = useState<Language>();

  function apply(language: Language) {
    setAsked(undefined);
    onApply(language);
  }

  function choose(language: Language) {
    setMenu(undefined);
    if (replaces()) setAsked(language);
    else apply(language);
  }

  return (
    <>
      <Button
        {...button}
        aria-haspopup="menu"
        endIcon={<Expand />}
        onClick={(event) => setMenu(event.currentTarget)}
      />
      <Menu anchorEl={menu} open={!!menu} onClose={() => setMenu(undefined)}>
        {LANGUAGES.map((language) => (
          <MenuItem key={language} onClick={() => choose(language)}>
            {t(language)}
          </MenuItem>
        ))}
      </Menu>
      <ConfirmDialog
        destructive
        open={asked !== undefined}
        title={t("replaceTitle")}
        description={replaceHint}
        confirmLabel={t("replace")}
        onConfirm={() => asked && apply(asked)}
        onClose={() => setAsked(undefined)}
      />
    </>
  );
}
