import { eq, or } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { isVisibleEvidence } from "../findings/findings.policy";
import { files } from "./files.table";

/** A file is its uploader's, and whoever's who may read what it is part of. */
export function visibleFiles(actor: Actor) {
  return or(eq(files.uploaderId, actor.id), isVisibleEvidence(actor, files.id));
}
