import { isApiError } from "@ronda/api-client";
import { toast } from "@ronda/notifications";

/** For the `catch` of a call that no page shows the outcome of. */
export function toastFailure(error: unknown): void {
  if (!isApiError(error)) throw error;
  toast.error(error.message);
}
