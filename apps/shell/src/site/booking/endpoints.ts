import { defineMutation } from "@ronda/api-client";
import { bookDemo } from "@ronda/contract";

export const useBookDemo = defineMutation(bookDemo, {
  invalidates: ["Request"],
});
