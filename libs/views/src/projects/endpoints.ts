import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  deleteProject,
  listProjects,
  openProgramProject,
  projectTrend,
} from "@ronda/contract";

export const useProjects = defineQuery(listProjects, { provides: ["Scan"] });
export const useTrend = defineQuery(projectTrend, { provides: ["Scan"] });

export const useOpenProgramProject = defineMutation(openProgramProject, {
  invalidates: ["Scan"],
});

/** Invalidates nothing: the project's own page would ask for what is gone. */
export const useDeleteProject = defineMutation(deleteProject);
