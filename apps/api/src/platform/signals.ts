import { sql } from "drizzle-orm";
import { EventEmitter } from "node:events";
import type { Database } from "./database/db";

const CHANNEL = "ronda";

interface Topics {
  notifications_changed: [userId: string];
  checklist_changed: [programId: string];
  alerts_changed: [companyId: string];
  incident_changed: [incidentId: string];
  session_ended: [sessionId: string];
  job_waiting: [name: string];
}

/**
 * Word to every API process, carried by the database: a signal sent in a
 * transaction arrives when that commits, and never if it rolls back.
 */
export interface Signals {
  send(topic: keyof Topics, ids: string[]): Promise<void>;
  received: EventEmitter<Topics & { gap: [] }>;
}

export async function openSignals(database: Database): Promise<Signals> {
  const received: Signals["received"] = new EventEmitter();
  await database.listen(CHANNEL, {
    onMessage(payload) {
      const [topic, id] = payload.split(" ") as [keyof Topics, string];
      received.emit(topic, id);
    },
    onGap: () => received.emit("gap"),
  });

  return {
    received,
    async send(topic, ids) {
      const payloads = JSON.stringify(ids.map((id) => `${topic} ${id}`));
      await database.db.execute(
        sql`select pg_notify(${CHANNEL}, value) from json_array_elements_text(${payloads})`,
      );
    },
  };
}
