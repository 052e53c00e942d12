import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import Link from "@mui/material/Link";
import { useCan, useUser } from "@ronda/auth";
import type { SurfaceItem } from "@ronda/contract";
import { ASSETS_PATH } from "@ronda/domain";
import {
  DateTime,
  PlainText,
  RowActions,
  Tag,
  type Column,
  type Ticks,
} from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { Sources } from "./sources";
import { useTexts } from "./texts";
import { useAnswers } from "./use-answers";

const TONES = {
  new: "primary",
  inventory: "success",
  dismissed: "neutral",
  gone: "neutral",
} as const;

/** With no `ticks`, the rows are only to be read. */
export function useSurfaceColumns(
  project: string,
  ticks?: Ticks<SurfaceItem>,
): Column<SurfaceItem>[] {
  const t = useTexts();
  const columns: Column<SurfaceItem>[] = [
    {
      id: "name",
      header: t("name"),
      cell: (item) => <Name item={item} ticks={ticks} />,
    },
    {
      id: "state",
      header: t("state"),
      onCard: "bare",
      cell: ({ state }) => (
        <Tag dot tone={TONES[state]}>
          {t(state)}
        </Tag>
      ),
    },
    {
      id: "source",
      header: t("source"),
      minWidth: 170,
      cell: ({ sources }) => <Sources sources={sources} />,
    },
    {
      id: "ownership",
      header: t("ownership"),
      cell: ({ is_owned }) => (
        <Tag tone={is_owned ? "success" : "warning"}>
          {t(is_owned ? "owned" : "notOwned")}
        </Tag>
      ),
    },
    {
      id: "last_seen_at",
      header: t("lastSeen"),
      showFrom: "lg",
      minWidth: 130,
      cell: (item) => <DateTime value={item.last_seen_at} format="date" />,
    },
  ];
  const actions: Column<SurfaceItem> = {
    id: "actions",
    header: t("actions"),
    align: "right",
    onCard: "last",
    cell: (item) => <Answers project={project} item={item} />,
  };
  return ticks ? [...columns, actions] : columns;
}

function Name(props: { item: SurfaceItem; ticks?: Ticks<SurfaceItem> }) {
  const { item, ticks } = props;
  const t = useTexts();
  const isMember = useUser().role === "company";
  const opensAssets = useCan()("program:read") && isMember;
  const name = <PlainText>{item.name}</PlainText>;

  return (
    <Box sx={{ display: "flex", alignItems: "center", fontWeight: 550 }}>
      {ticks && (
        <Checkbox
          checked={ticks.has(item)}
          disabled={item.allowed_actions.length === 0}
          onChange={() => ticks.toggle(item)}
          slotProps={{
            input: { "aria-label": t("tick", { name: item.name }) },
          }}
          sx={{ p: 0.75, m: -0.75, mr: 0.5 }}
        />
      )}
      {item.asset && opensAssets ? (
        <Link component={RouterLink} to={`${ASSETS_PATH}/${item.asset}`}>
          {name}
        </Link>
      ) : (
        name
      )}
    </Box>
  );
}

function Answers({ project, item }: { project: string; item: SurfaceItem }) {
  const answers = useAnswers(project, [item]);
  return <RowActions subject={item.name} actions={answers} />;
}
