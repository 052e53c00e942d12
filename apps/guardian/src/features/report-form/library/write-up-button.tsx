import LibraryBooks from "@mui/icons-material/LibraryBooksOutlined";
import Button from "@mui/material/Button";
import type { LibraryWriteUp } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { WriteUpPicker } from "@ronda/views";
import { useState } from "react";
import { useFormContext } from "react-hook-form";
import type { ReportValues } from "../report-values";
import {
  FILLED_FIELDS,
  prefillOf,
  type FilledField,
  type Prefill,
} from "./prefill";
import { ReplaceDialog } from "./replace-dialog";
import { useTexts } from "./texts";

/** Fills the report from the finding library. */
export function WriteUpButton() {
  const t = useTexts();
  const form = useFormContext<ReportValues>();
  const [isPicking, setPicking] = useState(false);
  const [asked, setAsked] = useState<Prefill>();

  function fill({ values }: Prefill, kept: FilledField[]) {
    const shouldValidate = form.formState.isSubmitted;
    for (const name of FILLED_FIELDS) {
      const value = values[name];
      if (value && !kept.includes(name))
        form.setValue(name, value, { shouldDirty: true, shouldValidate });
    }
    setAsked(undefined);
    setPicking(false);
    toast.success(t("filled"));
  }

  function pick(writeUp: LibraryWriteUp, language: Language) {
    const prefill = prefillOf(writeUp, language, form.getValues());
    if (prefill.taken.length) setAsked(prefill);
    else fill(prefill, []);
  }

  return (
    <>
      <Button
        size="small"
        variant="outlined"
        startIcon={<LibraryBooks />}
        onClick={() => setPicking(true)}
      >
        {t("open")}
      </Button>
      {isPicking && (
        <WriteUpPicker onPick={pick} onClose={() => setPicking(false)} />
      )}
      {asked && (
        <ReplaceDialog
          taken={asked.taken}
          onConfirm={(kept) => fill(asked, kept)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
