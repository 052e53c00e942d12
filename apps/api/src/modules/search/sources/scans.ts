import { listProjects, listVulnerabilities } from "@ronda/contract";
import {
  projectPath,
  VULNERABILITY_STATUS_LABELS,
  vulnerabilityPath,
} from "@ronda/domain";
import { desc, isNotNull } from "drizzle-orm";
import {
  projectsMatching,
  selectProjects,
} from "../../projects/projects.queries";
import { projects } from "../../projects/projects.table";
import { severityRank } from "../../vulnerabilities/status";
import { chosenVulnerabilities } from "../../vulnerabilities/vulnerabilities.filters";
import { vulnerabilities } from "../../vulnerabilities/vulnerabilities.table";
import { selectVulnerabilities } from "../../vulnerabilities/vulnerability-records";
import { CANDIDATES, closestTo, type Source } from "../source";

const project: Source = {
  list: listProjects,
  portals: ["company"],
  matching: ({ search }) => projectsMatching(search),
  async read({ ctx, actor, search }, condition) {
    const rows = await selectProjects(ctx, actor, condition)
      .orderBy(closestTo(search, projects.name), projects.id)
      .limit(CANDIDATES);
    return rows.map(({ project: { id, name, description } }) => ({
      _id: id,
      title: name,
      details: [description],
      path: projectPath(id),
    }));
  },
};

const vulnerability: Source = {
  list: listVulnerabilities,
  matching: ({ ctx, actor, search }) =>
    chosenVulnerabilities(ctx, actor, { q: {}, search }),
  async read({ ctx, actor }, condition) {
    const { id, closedAt } = vulnerabilities;
    const rows = await selectVulnerabilities(ctx, actor, condition)
      .orderBy(isNotNull(closedAt), desc(severityRank), id)
      .limit(CANDIDATES);
    const reader = actor.companyId ? "company" : "internal";
    return rows.map(({ vulnerability: row, title, status, project }) => ({
      _id: row.id,
      title,
      details: [
        VULNERABILITY_STATUS_LABELS[status][actor.language],
        row.asset,
        project.name,
      ],
      severity: row.severity,
      path: vulnerabilityPath(reader, row.id),
    }));
  },
};

export const SCAN_SOURCES = { project, vulnerability };
