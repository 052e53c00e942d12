import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  checkUsername,
  onboardExperience,
  onboardProfile,
  ownProfile,
} from "@ronda/contract";

const saving = { invalidates: ["Account"], silent: true } as const;

export const useProfile = defineQuery(ownProfile, { provides: ["Account"] });
export const useUsernameCheck = defineQuery(checkUsername, {
  provides: ["Account"],
});
export const useSaveProfile = defineMutation(onboardProfile, saving);
export const useSaveExperience = defineMutation(onboardExperience, saving);
