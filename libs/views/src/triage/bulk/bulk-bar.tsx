import ExpandMore from "@mui/icons-material/ExpandMoreRounded";
import Button from "@mui/material/Button";
import LinearProgress from "@mui/material/LinearProgress";
import Menu from "@mui/material/Menu";
import MenuItem from "@mui/material/MenuItem";
import type { FindingRow } from "@ronda/contract";
import { TickBar } from "@ronda/ui";
import { useState } from "react";
import { AssigneeMenu } from "../assignee/assignee-menu";
import { assigning, reviewing, SUITS } from "./bulk-actions";
import { useTexts } from "./texts";
import type { Bulk } from "./use-bulk";

const KINDS = ["review", "assign", "reply", "reject"] as const;

export function BulkBar({
  listed,
  bulk,
}: {
  listed: FindingRow[];
  bulk: Bulk;
}) {
  const t = useTexts();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [assignAnchor, setAssignAnchor] = useState<HTMLElement>();
  const { ticks, progress } = bulk;
  const count = ticks.rows.length;

  function choose(kind: (typeof KINDS)[number]) {
    setAnchor(undefined);
    if (kind === "review") void bulk.run(reviewing);
    else if (kind === "assign") setAssignAnchor(anchor);
    else bulk.ask({ kind, rows: ticks.rows });
  }

  return (
    <TickBar listed={listed} ticks={ticks} isSticky>
      {count > 0 && (
        <Button
          size="small"
          variant="outlined"
          aria-haspopup="menu"
          endIcon={<ExpandMore />}
          disabled={progress !== undefined}
          onClick={(event) => setAnchor(event.currentTarget)}
        >
          {t("actions")}
        </Button>
      )}
      {progress !== undefined && (
        <LinearProgress
          variant="determinate"
          value={progress * 100}
          aria-label={t("progress")}
          sx={{ position: "absolute", inset: "auto 0 0", height: 2 }}
        />
      )}
      <Menu
        open={anchor !== undefined}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
      >
        {KINDS.map((kind) => (
          <MenuItem
            key={kind}
            disabled={!ticks.rows.some(SUITS[kind])}
            onClick={() => choose(kind)}
          >
            {t(kind)}
          </MenuItem>
        ))}
      </Menu>
      <AssigneeMenu
        anchor={assignAnchor}
        onPick={(person) => bulk.run(assigning(person?._id ?? null))}
        onClose={() => setAssignAnchor(undefined)}
      />
    </TickBar>
  );
}
