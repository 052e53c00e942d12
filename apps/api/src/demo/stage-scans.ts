import { openProgramProject } from "../modules/projects/open-program-project";
import { single } from "../platform/database/db";
import { nmapFile } from "./scan-files/nmap";
import { NETWORK_MATCHES, nucleiFile, WEB_MATCHES } from "./scan-files/nuclei";
import { trivyFile } from "./scan-files/trivy";
import { zapFile } from "./scan-files/zap";
import type { Stage } from "./stage";
import { stageDecisions } from "./stage-decisions";
import { stageFinding, type Setting } from "./stage-finding";
import { stageOwnership } from "./stage-ownership";
import { stageImports, stageProject } from "./stage-project";
import { WRITE_UPS } from "./write-ups";

const APP = "app.dompetkirana.example";

/** Three months of `company`'s scans. */
export function stageScans(
  stage: Stage,
  { bounty, assessment }: Record<"bounty" | "assessment", Setting>,
): void {
  stageSites(stage);
  stageImage(stage);
  stageNetwork(stage, assessment);
  stageDecisions(stage);
  stageLikelyDuplicate(stage, bounty);
}

function stageSites(stage: Stage) {
  const project = stageProject(stage, 90, {
    name: "Dompet Kirana sites",
    description: "The wallet, its API, the blog and campaign sites.",
    assets: [
      APP,
      "api.dompetkirana.example",
      "blog.dompetkirana.example",
      "*.dompetkirana.example",
    ],
  });
  stageImports(stage, project, "company", [86, 62, 34, 15, 2], (daysAgo) =>
    nucleiFile(daysAgo, WEB_MATCHES),
  );
  stageImports(stage, project, "company", [76, 46, 22], zapFile);
  stageOwnership(stage, project);
}

function stageImage(stage: Stage) {
  const project = stageProject(stage, 84, {
    name: "Settlement service",
    description: "The container image, as the release pipeline scans it.",
    assets: ["settlement.dompetkirana.example"],
  });
  stageImports(stage, project, "company", [82, 66, 42, 14], trivyFile);
  stageImports(stage, project, "company", [14.1], (daysAgo) => {
    const { name, text } = trivyFile(daysAgo);
    return { name, text: text.slice(0, text.length / 2) };
  });
}

function stageNetwork(stage: Stage, { handle }: Setting) {
  const project = { id: "" };
  stage.at(18, async (ctx) => {
    const admin = stage.actor("admin");
    project.id = (await openProgramProject(ctx, admin, handle.id)).id;
  });
  stageImports(stage, project, "admin", [17, 4], nmapFile);
  stageImports(stage, project, "admin", [16], (daysAgo) =>
    nucleiFile(daysAgo, NETWORK_MATCHES),
  );
}

/** A guardian reports the open redirect that ZAP has already found. */
function stageLikelyDuplicate(stage: Stage, setting: Setting) {
  const copy = {
    scope: single(setting.program.scopes.filter(({ name }) => name === APP)),
    writeUp: single(WRITE_UPS.filter(({ weakness }) => weakness === "CWE-601")),
  };
  stageFinding(stage, {
    ...setting,
    reporter: "kevin",
    daysAgo: 0.7,
    story: [],
    copy,
  });
}
