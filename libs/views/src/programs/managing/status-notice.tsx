import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Box from "@mui/material/Box";
import type { Program } from "@ronda/contract";
import { PlainText, useLanguage } from "@ronda/ui";
import { isSample } from "../detail/is-sample";
import { lacksOf } from "./lacks-of";
import { useTexts } from "./texts";

const HOLDS = {
  company: "held",
  staff: "heldByStaff",
  funds: "heldForFunds",
} as const;

const WARNINGS = ["sentBack", "heldByStaff", "heldForFunds"];

/** Tells those who run a program why it is not open, and what comes next. */
export function StatusNotice({ program }: { program: Program }) {
  const t = useTexts();
  const lacking = useLacking(program);
  const notice = noticeOf(program);
  if (!notice) return null;

  return (
    <Alert
      severity={WARNINGS.includes(notice) ? "warning" : "info"}
      role="note"
    >
      <AlertTitle>{t(notice)}</AlertTitle>
      <StatusReason program={program} />
      {lacking ?? t(`${notice}Next`)}
    </Alert>
  );
}

export function StatusReason({ program }: { program: Program }) {
  if (!program.status_reason) return null;

  return (
    <Box
      component="blockquote"
      sx={{ m: 0, my: 1, pl: 1.5, borderLeft: 2, fontSize: 14 }}
    >
      <PlainText>{program.status_reason}</PlainText>
    </Box>
  );
}

/** A sentence that names what a draft lacks, if it lacks anything. */
export function useLacking(program: Program): string | undefined {
  const t = useTexts();
  const list = new Intl.ListFormat(useLanguage());
  const lacks = lacksOf(program).map((name) => t(`lacks_${name}`));
  if (lacks.length > 0)
    return t(program.stage ? "lacksToSubmit" : "lacks", {
      things: list.format(lacks),
    });
}

function noticeOf(program: Program) {
  if (isSample(program._id)) return null;
  switch (program.status) {
    case "draft":
      return program.status_reason ? "sentBack" : "draft";
    case "pending":
      return program.allowed_actions.includes("approve")
        ? "awaitsYou"
        : "inReview";
    case "hold":
      return HOLDS[program.hold_cause ?? "company"];
    case "close":
      return "closed";
    case "open":
      return null;
  }
}
