import type { ScanOrder } from "@ronda/contract";
import { SCAN_ENGINE_LABELS, type ScanEngine } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { invalid, Refusal } from "../../platform/errors";
import type { EngineTarget } from "../engines/engine";
import { readEngineTarget, writeEngineTarget } from "../engines/engine-target";
import { ENGINES } from "../engines/engines";
import { requireOwned } from "../ownership/require-owned";
import type { ProjectRow } from "../projects/projects.table";

/**
 * Refuses what cannot be scanned, and gives the targets in their standard form,
 * each once. It may look a proof up again, so call it outside a transaction.
 */
export async function checkOrder(
  ctx: Context,
  { companyId }: ProjectRow,
  order: ScanOrder,
): Promise<string[]> {
  const targets = order.targets.map(requireTarget);
  const { needsRange } = await requireEngine(ctx, order.engine);
  for (const [index, { host }] of targets.entries()) {
    await requireOwned(ctx, companyId, host, { needsRange }).catch(
      (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        const { status, code, text } = error;
        const problems = [{ field: `targets.${index}`, text }];
        throw new Refusal(status, code, text, { problems });
      },
    );
  }
  return [...new Set(targets.map(writeEngineTarget))];
}

export function requireTarget(text: string, index = 0): EngineTarget {
  const target = readEngineTarget(text);
  if (target) return target;
  throw invalid(`targets.${index}`, {
    en: `"${text}" is not one host. Write it as example.com, example.com:8443 or https://example.com.`,
    id: `"${text}" bukan satu host. Tulis seperti example.com, example.com:8443, atau https://example.com.`,
  });
}

async function requireEngine(ctx: Context, name: ScanEngine) {
  const engine = ENGINES[name];
  if (await engine.installed(ctx)) return engine;
  const label = SCAN_ENGINE_LABELS[name];
  throw invalid("engine", {
    en: `${label.en} is not installed on this server.`,
    id: `${label.id} tidak terpasang di server ini.`,
  });
}
