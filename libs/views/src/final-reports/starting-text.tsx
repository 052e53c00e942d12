import Expand from "@mui/icons-material/ExpandMoreRounded";
import Button from "@mui/material/Button";
import Menu from "@mui/material/Menu";
import MenuItem from "@mui/material/MenuItem";
import { callApi } from "@ronda/api-client";
import { suggestSummary } from "@ronda/contract";
import { LANGUAGES, type Language, type RichText } from "@ronda/domain";
import { ConfirmDialog } from "@ronda/ui";
import { useState } from "react";
import { useTexts } from "./texts";
import { useErrand } from "./use-errand";

interface StartingTextProps {
  programId: string;
  /** Something is written already, so it asks first. */
  replaces: boolean;
  onText: (text: RichText) => void;
}

export function StartingText(props: StartingTextProps) {
  const { programId: id, replaces, onText } = props;
  const t = useTexts();
  const [menu, setMenu] = useState<HTMLElement>();
  const [asked, setAsked] = useState<Language>();
  const [isBusy, run] = useErrand();

  function apply(language: Language) {
    setAsked(undefined);
    return run(async () => {
      const request = { params: { id }, query: { language } };
      onText((await callApi(suggestSummary, request)).content);
    });
  }

  function choose(language: Language) {
    setMenu(undefined);
    return replaces ? setAsked(language) : apply(language);
  }

  return (
    <>
      <Button
        aria-haspopup="menu"
        endIcon={<Expand />}
        loading={isBusy}
        onClick={(event) => setMenu(event.currentTarget)}
      >
        {t("suggest")}
      </Button>
      <Menu anchorEl={menu} open={!!menu} onClose={() => setMenu(undefined)}>
        {LANGUAGES.map((language) => (
          <MenuItem key={language} onClick={() => choose(language)}>
            {t(`in.${language}`)}
          </MenuItem>
        ))}
      </Menu>
      <ConfirmDialog
        destructive
        open={asked !== undefined}
        title={t("replaceTitle")}
        description={t("replaceHint")}
        confirmLabel={t("replace")}
        onConfirm={() => asked && apply(asked)}
        onClose={() => setAsked(undefined)}
      />
    </>
  );
}
