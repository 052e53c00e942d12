import { skipToken } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { useCompany } from "./endpoints";

export function useOwnCompany() {
  const { company } = useUser();
  return useCompany(company ? { params: { id: company._id } } : skipToken);
}
