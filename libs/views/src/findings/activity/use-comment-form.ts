import { contractResolver } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { NewComment } from "@ronda/contract";
import { EMPTY_RICH_TEXT } from "@ronda/domain";
import { useEffect } from "react";
import { useForm } from "react-hook-form";

const BLANK_COMMENT: NewComment = {
  content: EMPTY_RICH_TEXT,
  internal: false,
  needs_info: false,
};

// In memory only: a comment describes an unpatched flaw, and must not reach the disk.
const unsent = new Map<string, NewComment>();

/** A comment's form. What is typed waits with its finding while the writer looks at another. */
export function useCommentForm(findingId: string) {
  const key = `${useUser()._id}/${findingId}`;
  const form = useForm<NewComment>({
    resolver: contractResolver(NewComment),
    defaultValues: unsent.get(key) ?? BLANK_COMMENT,
  });

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) => unsent.set(key, { ...values }),
      }),
    [form, key],
  );

  /** An internal note is followed by another, until the writer says otherwise. */
  function clear() {
    form.reset({ ...BLANK_COMMENT, internal: form.getValues("internal") });
    unsent.delete(key);
  }

  return { form, clear };
}
