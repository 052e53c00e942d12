import Down from "@mui/icons-material/ArrowDownwardRounded";
import Up from "@mui/icons-material/ArrowUpwardRounded";
import Remove from "@mui/icons-material/DeleteOutlineRounded";
import Edit from "@mui/icons-material/EditOutlined";
import Box from "@mui/material/Box";
import IconButton from "@mui/material/IconButton";
import { visibleText } from "@ronda/domain";
import type { Place } from "./edit-groups";
import { useTexts } from "./texts";

const ICONS = { up: Up, down: Down, edit: Edit, remove: Remove };
export type EntryAction = keyof typeof ICONS;
const ACTIONS = Object.keys(ICONS) as EntryAction[];

interface EntryButtonsProps {
  subject: string;
  place: Place;
  isLast: boolean;
  onAct: (action: EntryAction, place: Place) => void;
}

const idOf = (action: EntryAction, { group, item }: Place) =>
  [action, group, item].join("-");

/** What can be done with a group or an item. */
export function EntryButtons(props: EntryButtonsProps) {
  const { subject, place, isLast, onAct } = props;
  const t = useTexts();
  const { group, item } = place;
  const isFirst = (item ?? group) === 0;

  function act(action: EntryAction) {
    onAct(action, place);
    if (action !== "up" && action !== "down") return;
    // The focus follows, so that another press moves the same entry on.
    const step = action === "up" ? -1 : 1;
    const next =
      item === undefined
        ? { group: group + step }
        : { group, item: item + step };
    document.getElementById(idOf(action, next))?.focus();
  }

  return (
    <Box
      sx={{
        display: "flex",
        flex: "none",
        ml: "auto",
        "& svg": { fontSize: 18 },
      }}
    >
      {ACTIONS.map((action) => {
        const Icon = ICONS[action];
        return (
          <IconButton
            key={action}
            id={idOf(action, place)}
            size="small"
            title={t(action)}
            aria-label={`${t(action)}: ${visibleText(subject)}`}
            disabled={
              (action === "up" && isFirst) || (action === "down" && isLast)
            }
            onClick={() => act(action)}
          >
            <Icon />
          </IconButton>
        );
      })}
    </Box>
  );
}
