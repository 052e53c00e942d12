import { createElement } from "react";
import { useLoaded } from "../routing/use-loaded";

const loadBanner = () =>
  import("./impersonation-banner").then((module) => module.ImpersonationBanner);

/** If it cannot be shown, neither is the page: nobody impersonates unawares. */
export function LazyBanner() {
  const { value: banner, error } = useLoaded(loadBanner);
  if (error) throw error;
  return banner && createElement(banner);
}
