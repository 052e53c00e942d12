import { isApiError } from "@ronda/api-client";
import type { SummaryDraft } from "@ronda/contract";
import type { RichText } from "@ronda/domain";
import { useState } from "react";
import { useSaveSummary } from "./endpoints";

/**
 * The text being written, over the saved draft that it began from. It follows
 * another's save only while it has no changes of its own.
 */
export function useSummaryDraft(id: string, latest: SummaryDraft) {
  const [send, { isLoading: isSaving, error }] = useSaveSummary();
  const [base, setBase] = useState<SummaryDraft>(latest);
  const [content, setContent] = useState(latest.content);
  const isDirty = JSON.stringify(content) !== JSON.stringify(base.content);
  const isBehind = latest.revision > base.revision && !isSaving;

  function takeTheirs() {
    setBase(latest);
    setContent(latest.content);
  }
  if (isBehind && !isDirty) takeTheirs();

  /** Gives the saved revision, or nothing if saving failed. */
  async function save() {
    if (!isDirty) return base.revision;
    const body = { content, revision: base.revision };
    const { data } = await send({ params: { id }, body });
    if (data) setBase({ content, revision: data.revision });
    return data?.revision;
  }

  return {
    content,
    write: (text: RichText) => setContent(text),
    error: isApiError(error) ? error.errors?.[0]?.message : undefined,
    isDirty,
    isSaving,
    hasConflict: isBehind && isDirty,
    save,
    takeTheirs,
    keepMine: () => setBase(latest),
  };
}
