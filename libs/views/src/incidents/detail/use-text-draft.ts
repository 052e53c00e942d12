import { contractResolver } from "@ronda/api-client";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { z } from "zod";

export interface Clash {
  theirs: string;
  keepMine: () => void;
  takeTheirs: () => void;
}

/**
 * A form with one field, `text`, over a text that others can edit meanwhile.
 * While there is a clash, the draft must not be saved.
 */
export function useTextDraft(stored: string, schema: z.ZodType) {
  const [known, setKnown] = useState(stored);
  const form = useForm<{ text: string }>({
    resolver: contractResolver(z.object({ text: schema })),
    defaultValues: { text: stored },
  });
  const clash: Clash | null =
    stored === known
      ? null
      : {
          theirs: stored,
          keepMine: () => setKnown(stored),
          takeTheirs() {
            setKnown(stored);
            form.reset({ text: stored });
          },
        };

  return { form, clash };
}
