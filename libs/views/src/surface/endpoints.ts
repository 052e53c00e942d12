import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  addSurfaceAssets,
  dismissSurface,
  listSurface,
  listSurfaceChanges,
  restoreSurface,
} from "@ronda/contract";

export const useSurface = defineQuery(listSurface, {
  provides: ["Scan", "Asset", "Ownership"],
});

export const useSurfaceChanges = defineQuery(listSurfaceChanges, {
  provides: ["Scan"],
});

export const useAddAssets = defineMutation(addSurfaceAssets, {
  invalidates: ["Scan", "Asset"],
});

export const useDismiss = defineMutation(dismissSurface, {
  invalidates: ["Scan"],
});

export const useRestore = defineMutation(restoreSurface, {
  invalidates: ["Scan"],
});
