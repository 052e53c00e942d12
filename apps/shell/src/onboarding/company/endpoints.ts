import { defineMutation } from "@ronda/api-client";
import { finishCompanyOnboarding, launchFirstProgram } from "@ronda/contract";

export const useLaunch = defineMutation(launchFirstProgram, {
  invalidates: ["Program"],
  silent: true,
});
export const useFinish = defineMutation(finishCompanyOnboarding);
