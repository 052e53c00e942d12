import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  addProjectAssets,
  createProject,
  listProjectAssets,
  projectDetail,
  removeProjectAssets,
  updateProject,
} from "@ronda/contract";

const write = { invalidates: ["Scan"] } as const;
const form = { ...write, silent: [422] } as const;

export const useProject = defineQuery(projectDetail, { provides: ["Scan"] });
export const useCreateProject = defineMutation(createProject, form);
export const useUpdateProject = defineMutation(updateProject, form);

export const useProjectAssets = defineQuery(listProjectAssets, {
  provides: ["Scan", "Asset"],
});
export const useAddAssets = defineMutation(addProjectAssets, write);
export const useRemoveAssets = defineMutation(removeProjectAssets, write);
