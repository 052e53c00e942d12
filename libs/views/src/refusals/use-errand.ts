import { isApiError } from "@ronda/api-client";
import { toast } from "@ronda/notifications";
import { useState } from "react";

/** Runs a call that is outside the cache, and toasts its refusal. */
export function useErrand() {
  const [isBusy, setBusy] = useState(false);

  async function run(errand: () => Promise<void>) {
    setBusy(true);
    try {
      await errand();
    } catch (error) {
      if (!isApiError(error)) throw error;
      toast.error(error.message);
    } finally {
      setBusy(false);
    }
  }

  return [isBusy, run] as const;
}
