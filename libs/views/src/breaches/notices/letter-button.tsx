import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { BreachNotice, NoticeLetter } from "@ronda/contract";
import { hasGaps, noticePaper, noticeText } from "@ronda/documents";
import { visibleText } from "@ronda/domain";
import { CopyButton, PlainText, useIsPhone, useLanguage } from "@ronda/ui";
import { useState } from "react";
import { PdfButton } from "../../documents/pdf-button";
import { LanguageToggle } from "../language-toggle";
import { useTexts } from "../texts";

interface LetterProps {
  notice: BreachNotice;
  /** The incident's. */
  reference: string;
}

export function LetterButton(props: LetterProps) {
  const { name, sent_at } = props.notice;
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  const label = t(sent_at ? "sentText" : "draft");

  return (
    <>
      <Button
        size="small"
        variant="outlined"
        aria-label={`${label}: ${visibleText(name[useLanguage()])}`}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && <LetterDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function LetterDialog(props: LetterProps & { onClose: () => void }) {
  const { notice, reference, onClose } = props;
  const t = useTexts();
  const own = useLanguage();
  const [language, setLanguage] = useState(own);
  const letter = notice.letter[language];

  return (
    <Dialog
      open
      fullWidth
      fullScreen={useIsPhone()}
      maxWidth="md"
      onClose={onClose}
    >
      <DialogTitle>
        <PlainText>{notice.name[own]}</PlainText>
      </DialogTitle>
      <DialogContent>
        <Stack spacing={2} useFlexGap>
          <LanguageToggle value={language} onChange={setLanguage} />
          {notice.sent_at ? (
            <Alert severity="info">{t("frozen")}</Alert>
          ) : (
            hasGaps(letter) && <Alert severity="warning">{t("gaps")}</Alert>
          )}
          <Letter letter={letter} lang={language} />
          <Typography variant="body2" color="textSecondary">
            {t("notAdvice")}
          </Typography>
        </Stack>
      </DialogContent>
      <DialogActions disableSpacing sx={{ flexWrap: "wrap", gap: 1 }}>
        <CopyButton text={visibleText(noticeText(letter))} label={t("copy")} />
        <PdfButton
          label={t("pdf")}
          layOut={() => noticePaper(notice, reference, language)}
        />
        <Button variant="outlined" onClick={onClose}>
          {t("close")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

const GAP = { bgcolor: "warning.tint", color: "warning.ink", fontWeight: 550 };

function Letter({ letter, lang }: { letter: NoticeLetter; lang: string }) {
  return (
    <Stack
      component="article"
      lang={lang}
      spacing={1.5}
      sx={{
        p: { xs: 2, sm: 3 },
        border: 1,
        borderColor: "divider",
        borderRadius: 1,
      }}
    >
      <Typography variant="h3">{letter.title}</Typography>
      {letter.parts.map(({ heading, text, is_missing }, at) => (
        <div key={at}>
          {heading && (
            <Typography variant="subtitle1" component="h4">
              {heading}
            </Typography>
          )}
          <Typography>
            {is_missing ? (
              <Box component="mark" sx={GAP}>
                {text}
              </Box>
            ) : (
              <PlainText>{text}</PlainText>
            )}
          </Typography>
        </div>
      ))}
    </Stack>
  );
}
