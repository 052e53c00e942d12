import { SCAN_LIMITS, storableText } from "@ronda/domain";
import { ImportFields } from "@ronda/contract";
import { and, eq, inArray } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import { randomUUID } from "node:crypto";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { tooFast } from "../../platform/errors";
import { readUpload } from "../../platform/http/read-upload";
import { validFields } from "../../platform/http/validation";
import { removeAfter } from "../../platform/storage";
import { MINUTE } from "../../platform/time";
import { findProject } from "../projects/project-records";
import { projects, type ProjectRow } from "../projects/projects.table";
import { queueScan } from "../scans/run-scan";
import { scans } from "../scans/scans.table";
import { discardUploads, uploadKey } from "./uploads";

/** A company's files on disk, of each kind: waiting, and kept after a dry run. */
const MAX_HELD = 50;
const MAX_NAME_LENGTH = 200;

interface Upload {
  name: string | undefined;
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  fields(): Promise<unknown>;
}

export async function receiveImport(
  ctx: Context,
  actor: Actor,
  projectId: string,
  request: FastifyRequest,
) {
  const project = await findProject(ctx, actor, projectId);
  await makeRoom(ctx, project);
  const upload = await readUpload(request, SCAN_LIMITS.fileBytes);
  return queueImport(ctx, actor, project, upload);
}

/** Gives the scan's id. */
export async function queueImport(
  ctx: Context,
  actor: Actor,
  project: ProjectRow,
  upload: Upload,
): Promise<string> {
  const id = randomUUID();
  let fileBytes = 0;
  async function* counted() {
    for await (const chunk of upload.bytes) {
      fileBytes += chunk.length;
      yield chunk;
    }
  }
  try {
    await ctx.storage.put(uploadKey(id), counted());
    const { target, dry_run } = validFields(
      ImportFields,
      await upload.fields(),
    );
    await ctx.db.transaction(async () => {
      // It may have been deleted while the file arrived.
      const { companyId } = await findProject(ctx, actor, project.id);
      await ctx.db.insert(scans).values({
        id,
        projectId: project.id,
        target: target || null,
        fileName: storableText(upload.name?.slice(-MAX_NAME_LENGTH) || "file"),
        fileBytes,
        isDryRun: dry_run,
        hasFile: true,
        starterId: actor.id,
        createdAt: ctx.now(),
      });
      await queueScan(ctx, { id, engine: null });
      if (!dry_run)
        await audit(ctx, actor, {
          action: "scan.imported",
          subjectId: id,
          companyId,
          details: { project: project.name },
        });
    });
    return id;
  } catch (error) {
    await removeAfter(error, ctx.storage, uploadKey(id));
    throw error;
  }
}

async function makeRoom(ctx: Context, { companyId }: ProjectRow) {
  const held = await ctx.db
    .select({ id: scans.id, status: scans.status })
    .from(scans)
    .innerJoin(projects, eq(projects.id, scans.projectId))
    .where(and(eq(projects.companyId, companyId), scans.hasFile))
    .orderBy(scans.sequence);
  const kept = held.filter(({ status }) => status === "done");
  const oldest = kept.slice(0, -MAX_HELD).map(({ id }) => id);
  if (oldest.length)
    await discardUploads(
      ctx,
      and(inArray(scans.id, oldest), eq(scans.status, "done")),
    );

  if (held.length - kept.length < MAX_HELD) return;
  throw tooFast(
    {
      en: `${MAX_HELD} of your files are waiting. Send this one when some are done.`,
      id: `${MAX_HELD} berkas Anda sedang mengantre. Kirim berkas ini setelah sebagian selesai.`,
    },
    MINUTE,
  );
}
