import type { ComponentType } from "react";
import { useArrival } from "./use-arrival";

export function ShellPage({ page: Page }: { page: ComponentType }) {
  useArrival(Page);
  return <Page />;
}
