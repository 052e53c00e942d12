import Down from "@mui/icons-material/ArrowDownwardRounded";
import Up from "@mui/icons-material/ArrowUpwardRounded";
import Remove from "@mui/icons-material/DeleteOutlineRounded";
import Edit from "@mui/icons-material/EditOutlined";
import Box from "@mui/material/Box";
import IconButton from "@mui/material/IconButton";
import { visibleText } from "@ronda/domain";
import { useTexts } from "./texts";

const ICONS = { up: Up, down: Down, edit: Edit, remove: Remove };
export type EntryAction = keyof typeof ICONS;
const ACTIONS = Object.keys(ICONS) as EntryAction[];

interface EntryButtonsProps {
  subject: string;
  isFirst: boolean;
  isLast: boolean;
  onAct: (action: EntryAction) => void;
}

/** What can be done with a group or an item. */
export function EntryButtons(props: EntryButtonsProps) {
  const { subject, isFirst, isLast, onAct } = props;
  const t = useTexts();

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
            size="small"
            title={t(action)}
            aria-label={`${t(action)}: ${visibleText(subject)}`}
            disabled={
              (action === "up" && isFirst) || (action === "down" && isLast)
            }
            onClick={() => onAct(action)}
          >
            <Icon />
          </IconButton>
        );
      })}
    </Box>
  );
}
