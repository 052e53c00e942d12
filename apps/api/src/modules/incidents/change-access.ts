import type { AccessChange } from "@ronda/contract";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict, invalid } from "../../platform/errors";
import { recordEntry } from "../incident-timeline/record-entry";
import { changingWithTeam } from "./changing-with-team";
import { followTeam } from "./follow-team";
import { auditIncident, updateIncident } from "./incident-records";
import { incidentPeople, incidents, type IncidentRow } from "./incidents.table";
import { namedIn, nameOnly } from "./named-people";
import { responseTeam } from "./response-team";

export function changeAccess(
  ctx: Context,
  actor: Actor,
  id: string,
  change: AccessChange,
): Promise<void> {
  return changingWithTeam(ctx, actor, id, async (incident) => {
    const isRestricted = change.is_restricted ?? incident.isRestricted;
    const isSwitched = isRestricted !== incident.isRestricted;
    if (isSwitched) {
      await updateIncident(ctx, id, { isRestricted });
      const type = isRestricted ? "restricted" : "unrestricted";
      await recordEntry(ctx, actor, id, { type });
      // Its alerts come and go with it.
      await ctx.signals.send("alerts_changed", [incident.companyId]);
    }

    if (isRestricted) {
      const people = await peopleAfter(ctx, actor, incident, change);
      const isRenamed = await nameOnly(ctx, actor, incident, people);
      if (!isRenamed) return;
      await followTeam(ctx, incident.companyId, eq(incidents.id, id));
    } else {
      if (change.add.length + change.remove.length > 0) throw notRestricted();
      if (!isSwitched) return;
      await ctx.db
        .delete(incidentPeople)
        .where(eq(incidentPeople.incidentId, id));
    }
    await auditIncident(ctx, actor, "incident.access_changed", incident);
  });
}

const notRestricted = () =>
  conflict("not_restricted", {
    en: "People are named only on a restricted incident.",
    id: "Orang hanya dapat ditunjuk pada insiden yang dibatasi.",
  });

async function peopleAfter(
  ctx: Context,
  actor: Actor,
  { id, companyId, isRestricted, leadId, phase }: IncidentRow,
  { add, remove }: AccessChange,
): Promise<string[]> {
  const team = await responseTeam(ctx, companyId);
  if (!add.every((userId) => team.some(({ _id }) => _id === userId))) {
    throw invalid("add", {
      en: "Choose among your company's members who may read incidents.",
      id: "Pilih anggota perusahaan Anda yang boleh membaca insiden.",
    });
  }
  if (leadId && phase !== "closed" && remove.includes(leadId)) {
    throw invalid("remove", {
      en: "The lead always has access. Choose another lead first.",
      id: "Pemimpin selalu memiliki akses. Pilih dulu pemimpin lain.",
    });
  }
  const before = isRestricted ? await namedIn(ctx, id) : [actor.id, leadId];
  const people = team.filter(
    ({ _id }) => [...before, ...add].includes(_id) && !remove.includes(_id),
  );
  if (!people.some((one) => one.can_respond)) {
    throw invalid("remove", {
      en: "Keep at least one person who may work on incidents.",
      id: "Sisakan setidaknya satu orang yang boleh menangani insiden.",
    });
  }
  return people.map(({ _id }) => _id);
}
