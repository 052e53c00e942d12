import { defineQuery, skipToken } from "@ronda/api-client";
import { MIN_SEARCH_CHARACTERS, searchRecords } from "@ronda/contract";
import { MAX_SEARCH_LENGTH } from "@ronda/ui";
import { useEffect, useState } from "react";

const PAUSE_MS = 200;

const useSearch = defineQuery(searchRecords);

export type Records = ReturnType<typeof useRecords>;

/** What the server has for this very text, and never for an earlier one. */
export function useRecords(text: string) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);

  const unfit = unfitnessOf(text);
  const isAsked = !unfit && settled === text;
  const { currentData, error, isFetching, refetch } = useSearch(
    isAsked ? { query: { search: text } } : skipToken,
  );
  if (unfit) return { state: unfit } as const;
  if (isAsked && currentData)
    return { state: "found", found: currentData } as const;
  if (isAsked && error && !isFetching) {
    return { state: "failed", error, retry: refetch } as const;
  }
  return { state: "searching" } as const;
}

function unfitnessOf({ length }: string) {
  if (length < MIN_SEARCH_CHARACTERS) return "tooShort";
  return length > MAX_SEARCH_LENGTH ? "tooLong" : undefined;
}
