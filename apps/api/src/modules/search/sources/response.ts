import { listAlerts, listEntities, listIncidents } from "@ronda/contract";
import {
  ALERT_STATUS_LABELS,
  alertPath,
  ENTITY_TYPE_LABELS,
  entityPath,
  INCIDENT_PHASE_LABELS,
  incidentPath,
  shownEntity,
} from "@ronda/domain";
import { and, desc, sql } from "drizzle-orm";
import { chosenAlerts } from "../../alerts/alerts.filters";
import { alertsOf } from "../../alerts/alerts.queries";
import { alerts } from "../../alerts/alerts.table";
import { chosenEntities } from "../../entities/entities.filters";
import { isListed, visibleEntities } from "../../entities/entities.policy";
import { entities } from "../../entities/entities.table";
import { incidentsMatching } from "../../incidents/incidents.filters";
import { selectIncidents } from "../../incidents/incidents.queries";
import { incidents } from "../../incidents/incidents.table";
import { CANDIDATES, type Source } from "../source";

const incident: Source = {
  list: listIncidents,
  reference: { prefixes: ["INC"], column: incidents.reference },
  matching: ({ search }) => incidentsMatching(search),
  async read({ ctx, actor }, condition) {
    const rows = await selectIncidents(ctx, actor, condition)
      .orderBy(desc(incidents.createdAt))
      .limit(CANDIDATES);
    const reader = actor.companyId ? "company" : "internal";
    return rows.map(({ incident: row, company }) => ({
      _id: row.id,
      title: row.title,
      details: [
        row.reference,
        INCIDENT_PHASE_LABELS[row.phase][actor.language],
        actor.companyId ? null : company.name,
      ],
      severity: row.severity,
      path: incidentPath(reader, row.id),
    }));
  },
};

const alert: Source = {
  list: listAlerts,
  portals: ["company"],
  matching: ({ actor, search }) => chosenAlerts(actor, { q: {}, search }),
  async read({ ctx, actor }, condition) {
    const latest = await ctx.db
      .select({ id: alerts.id })
      .from(alerts)
      .where(condition)
      .orderBy(desc(alerts.lastSeenAt))
      .limit(CANDIDATES);
    const rows = await alertsOf(
      ctx,
      actor,
      latest.map(({ id }) => id),
    );
    return rows.map(({ _id, title, status, subject, severity }) => ({
      _id,
      title,
      details: [
        ALERT_STATUS_LABELS[status][actor.language],
        subject && shownEntity(subject),
      ],
      severity,
      path: alertPath(_id),
    }));
  },
};

const entity: Source = {
  list: listEntities,
  matching: ({ search }) => chosenEntities({ q: {}, search }, isListed),
  async read({ ctx, actor }, condition) {
    const { id, type, value } = entities;
    const rows = await ctx.db
      .select({ id, type, value })
      .from(entities)
      .where(and(visibleEntities(actor), condition))
      // The shortest that holds the text is the nearest to it.
      .orderBy(sql`length(${value})`, id)
      .limit(CANDIDATES);
    return rows.map((row) => ({
      _id: row.id,
      title: shownEntity(row),
      details: [ENTITY_TYPE_LABELS[row.type][actor.language]],
      path: entityPath(row.id),
    }));
  },
};

export const RESPONSE_SOURCES = { incident, alert, entity };
