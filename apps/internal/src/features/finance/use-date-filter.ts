import { dateFilter, type Filter } from "@ronda/ui";
import { useListTexts } from "./texts";

export function useDateFilter(): Filter {
  return dateFilter(useListTexts()("date"));
}
