import { defineMutation } from "@ronda/api-client";
import { requestProject } from "@ronda/contract";

export const useRequestProject = defineMutation(requestProject, {
  invalidates: ["Request"],
});
