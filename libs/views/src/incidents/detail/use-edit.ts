import { isApiError } from "@ronda/api-client";
import type { Incident, IncidentEdit } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { useUpdateIncident } from "../endpoints";

export type Edit = Omit<IncidentEdit, "revision">;

/** Edits the incident as it is shown, and answers whether that was saved. */
export function useEdit({ _id: id, revision }: Incident) {
  const [update, { isLoading }] = useUpdateIncident();

  async function save(edit: Edit): Promise<boolean> {
    const { error } = await update({
      params: { id },
      body: { ...edit, revision },
    });
    if (isApiError(error)) toast.error(error.message);
    return !error;
  }

  return [save, isLoading] as const;
}
