import { isApiError } from "@ronda/api-client";
import type {
  ProfilingEntry,
  ProfilingEntryAction,
  ProfilingReview,
} from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { useState } from "react";
import { useAddAssets, useReviewEntries } from "../endpoints";
import { EditDialog } from "./edit-dialog";
import { reasonFor } from "./kept-reason";
import { ReviewDialog } from "./review-dialog";
import { useTexts } from "./texts";
import { WithdrawDialog } from "./withdraw-dialog";

interface Asked {
  action: Exclude<ProfilingEntryAction, "accept" | "add_asset">;
  entries: ProfilingEntry[];
}

export type EntryActions = ReturnType<typeof useEntryActions>;

/** Runs an action on entries, by way of `dialog` where it has something to ask. */
export function useEntryActions(programId: string, onDone: () => void) {
  const t = useTexts();
  const params = { id: programId };
  const [asked, setAsked] = useState<Asked>();
  const [refused, setRefused] = useState<ProfilingReview>();
  const [sendReview, reviewing] = useReviewEntries();
  const [sendAssets, adding] = useAddAssets();
  const isBusy = reviewing.isLoading || adding.isLoading;
  const onClose = () => setAsked(undefined);

  async function review(body: ProfilingReview) {
    const { error } = await sendReview({ params, body });
    // After a conflict the entries have to be read again, so the dialog closes.
    const isConflict = isApiError(error) && error.status === 409;
    if (body.action === "reject") setRefused(isConflict ? body : undefined);
    if (!error || isConflict) onClose();
    if (error) return;
    toast.success(t(`${body.action}Done`, { count: body.entries.length }));
    onDone();
  }

  async function addAssets(entries: ProfilingEntry[]) {
    const body = { entries: entries.map(({ _id }) => _id) };
    const { data } = await sendAssets({ params, body });
    if (!data) return;
    toast.success(t("added", { count: data.created }));
    onDone();
  }

  function start(action: ProfilingEntryAction, entries: ProfilingEntry[]) {
    if (isBusy) return;
    if (action === "accept") void review({ action, entries: asRead(entries) });
    else if (action === "add_asset") void addAssets(entries);
    else setAsked({ action, entries });
  }

  function dialogFor({ action, entries }: Asked) {
    const [entry] = entries;
    if (!entry) return null;
    if (action === "edit")
      return <EditDialog entry={entry} onClose={onClose} />;
    if (action === "withdraw")
      return <WithdrawDialog entry={entry} onClose={onClose} />;
    return (
      <ReviewDialog
        start={{
          action,
          entries: asRead(entries),
          risk: entry.risk,
          reason: reasonFor(entries, refused),
        }}
        subject={entries.length === 1 ? entry.value : undefined}
        onSubmit={review}
        onClose={onClose}
      />
    );
  }

  return { start, isBusy, dialog: asked && dialogFor(asked) };
}

function asRead(entries: ProfilingEntry[]) {
  return entries.map(({ _id, revision }) => ({ _id, revision }));
}
