import { useUser } from "@ronda/auth";

/** Whose portal the links lead into. */
export function useReader() {
  return useUser().role === "company" ? "company" : "internal";
}
