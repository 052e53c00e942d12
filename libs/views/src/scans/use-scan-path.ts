import { useUser } from "@ronda/auth";
import type { Scan } from "@ronda/contract";
import { isStaff, programScanPath, scanPath } from "@ronda/domain";

/** Staff open a vulnerability assessment's scan within its program. */
export function useScanPath() {
  const { role } = useUser();

  return ({ _id, program_id }: Pick<Scan, "_id" | "program_id">) => {
    if (!isStaff(role)) return scanPath("company", _id);
    return program_id
      ? programScanPath(program_id, _id)
      : scanPath("internal", _id);
  };
}
