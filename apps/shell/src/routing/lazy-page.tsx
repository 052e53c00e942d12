import { Loading, PageSkeleton } from "@ronda/ui";
import type { FeatureRoute } from "@ronda/views";
import { createElement } from "react";
import { useArrival } from "./use-arrival";
import { useLoaded } from "./use-loaded";

/** Routes that share one `load` function share the page and its state. */
export function LazyPage({ load }: { load: FeatureRoute["page"] }) {
  const { value: page, error } = useLoaded(load);
  useArrival(load);

  if (error) throw error;
  if (page) return createElement(page);
  return (
    <Loading>
      <PageSkeleton />
    </Loading>
  );
}
