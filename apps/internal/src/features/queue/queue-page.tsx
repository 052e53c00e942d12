import { Navigate, useSearchParams } from "react-router-dom";
import { Queue } from "./queue";
import { VIEW_LINKS } from "./views";

/** With nothing asked of it, the page opens on what waits for triage. */
export function QueuePage() {
  const [query] = useSearchParams();
  if (query.size === 0) return <Navigate replace to={VIEW_LINKS.waiting} />;
  return <Queue view={query.get("waiting") === "true" ? "waiting" : "all"} />;
}
