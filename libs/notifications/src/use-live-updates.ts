import { invalidate, TAGS } from "@ronda/api-client";
import { recheckUser } from "@ronda/auth";
import { useEffect, useRef, useState } from "react";
import { useInbox } from "./endpoints";
import { refresh, watchedTopics } from "./watches";

const POLL_MS = 60_000;
const WATCHED_POLL_MS = 15_000;

const RECORDS = TAGS.filter((tag) => tag !== "Notification");

/** Keeps the inbox current, and the open page with it. */
export function useLiveUpdates(): void {
  const [isConnected, setConnected] = useState(false);
  const { newestId } = useInbox();
  const seenId = useRef(newestId);

  useEffect(() => {
    const closing = new AbortController();
    import("./user-channel").then(({ openUserChannel }) => {
      if (!closing.signal.aborted)
        openUserChannel(closing.signal, setConnected);
    }, console.error);
    return () => closing.abort();
  }, []);

  useEffect(() => {
    if (isConnected) return;
    const timers = [
      setInterval(() => invalidate(["Notification"]), POLL_MS),
      setInterval(() => watchedTopics().forEach(refresh), WATCHED_POLL_MS),
    ];
    return () => timers.forEach(clearInterval);
  }, [isConnected]);

  // A new notification means that someone else has changed a record, which may
  // be the user: an approved identity check, say.
  useEffect(() => {
    const isNew = seenId.current !== undefined && seenId.current !== newestId;
    if (isNew) {
      invalidate(RECORDS);
      recheckUser();
    }
    seenId.current = newestId;
  }, [newestId]);
}
