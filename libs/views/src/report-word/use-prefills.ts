import { useUser } from "@ronda/auth";
import type { Program } from "@ronda/contract";
import { jakartaDayOf } from "../programs/days";
import { useCompany } from "./endpoints";
import type { KnownField } from "./use-field-label";

const dayOf = (time: string | null) => (time ? jakartaDayOf(time) : "");

/** What the form's usual fields hold until they are changed. */
export function usePrefills(program: Program): Record<KnownField, string> {
  const { full_name } = useUser();
  const { data } = useCompany(
    { params: { id: program.company_id } },
    { refetchOnMountOrArgChange: true },
  );
  return {
    author: full_name,
    start_date: dayOf(program.started_at),
    end_date: dayOf(program.expired_at),
    client_name: program.company_name,
    client_phone: data?.usercompany.pic_phone ?? "",
    client_email: data?.usercompany.pic_email ?? "",
  };
}
