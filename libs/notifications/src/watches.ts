import { invalidate, type Tag } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { LIVE_TOPICS, type LiveTopic } from "@ronda/contract";
import { useEffect } from "react";

const TAGS_OF: Record<LiveTopic, Tag[]> = {
  checklist: ["Checklist"],
  incident: ["Incident", "Alert"],
  alerts: ["Alert"],
};

const watches = new Set<{ topic: LiveTopic; id: string }>();

/** Fires a topic's name when its `watchedId` may have another answer. */
export const watching = new EventTarget();

export const watchedId = (topic: LiveTopic) =>
  [...watches].findLast((watch) => watch.topic === topic)?.id ?? null;

export const watchedTopics = () => LIVE_TOPICS.filter(watchedId);

export const refresh = (topic: LiveTopic) => invalidate(TAGS_OF[topic]);

function useWatch(topic: LiveTopic, id: string | undefined): void {
  useEffect(() => {
    if (!id) return;
    const watch = { topic, id };
    watches.add(watch);
    watching.dispatchEvent(new Event(topic));
    return () => {
      watches.delete(watch);
      watching.dispatchEvent(new Event(topic));
    };
  }, [topic, id]);
}

/** Keeps a program's checklists current, as teammates mark them, while mounted. */
export function useLiveChecklists(programId: string): void {
  useWatch("checklist", programId);
}

/** The same for an incident, with all that is part of it. */
export function useLiveIncident(incidentId: string): void {
  useWatch("incident", incidentId);
}

/** The same for the alerts and entities of the reader's company, if they have one. */
export function useLiveAlerts(): void {
  useWatch("alerts", useUser().company?._id);
}
