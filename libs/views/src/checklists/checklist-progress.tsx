import Skeleton from "@mui/material/Skeleton";
import Typography from "@mui/material/Typography";
import type { Program } from "@ronda/contract";
import { countStatuses } from "@ronda/domain";
import { useLiveChecklists } from "@ronda/notifications";
import { QueryState } from "@ronda/ui";
import { useChecklists } from "./endpoints";
import { StatusBar } from "./status-bar";
import { useTexts } from "./texts";

/** Of all the targets together. */
export function ChecklistProgress({ program }: { program: Program }) {
  if (!program.allowed_actions.includes("read_checklist")) return null;
  return <Totals id={program._id} />;
}

function Totals({ id }: { id: string }) {
  const t = useTexts();
  const query = useChecklists({ params: { id } });
  useLiveChecklists(id);

  return (
    <div>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 0.75 }}>
        {t("checklist")}
      </Typography>
      <QueryState inline query={query} skeleton={<Skeleton height={30} />}>
        {({ checklist: rows }) => (
          <StatusBar
            counts={countStatuses((status) =>
              rows.reduce((sum, { counts }) => sum + counts[status], 0),
            )}
          />
        )}
      </QueryState>
    </div>
  );
}
