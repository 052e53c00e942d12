import { contractResolver } from "@ronda/api-client";
import { assignGuardian } from "@ronda/contract";
import { useForm, useWatch } from "react-hook-form";

const Fee = assignGuardian.body.pick({ fee: true });

/** `fee` is what has been typed, or 0 while it could not be sent. */
export function useFeeForm(initial: number | null = null) {
  const form = useForm({
    defaultValues: { fee: initial },
    resolver: contractResolver<{ fee: number | null }>(Fee),
  });
  const fee = Fee.safeParse(useWatch({ control: form.control })).data?.fee ?? 0;
  return { form, fee };
}
