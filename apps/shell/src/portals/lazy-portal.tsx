import { createElement } from "react";
import { useLoaded } from "../routing/use-loaded";
import type { PortalProps } from "./portal";

const loadPortal = () => import("./portal").then((module) => module.Portal);

/** Keeps the portal's layout out of what a visitor loads to sign in. */
export function LazyPortal(props: PortalProps) {
  const { value: portal, error } = useLoaded(loadPortal);
  if (error) throw error;
  return portal && createElement(portal, props);
}
