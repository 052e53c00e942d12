import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Checkbox from "@mui/material/Checkbox";
import Typography from "@mui/material/Typography";
import type { ChecklistItem } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { ItemRow, type Marking } from "./item-row";
import { useTexts } from "./texts";

interface ItemGroupProps {
  name: string;
  progress: string;
  /** Those that the filters leave. */
  items: ChecklistItem[];
  programId: string;
  selected: number[];
  marking?: Marking;
}

export function ItemGroup(props: ItemGroupProps) {
  const { items, selected, marking } = props;
  const t = useTexts();
  const name = visibleText(props.name);
  const numbers = items.map(({ number }) => number);
  const isAll = numbers.every((number) => selected.includes(number));

  return (
    <Card>
      <Box
        sx={{
          display: "flex",
          alignItems: "center",
          gap: 1,
          px: 2,
          py: 1,
          bgcolor: "background.subtle",
        }}
      >
        {marking && (
          <Checkbox
            size="small"
            checked={isAll}
            onChange={() => marking.select(numbers, !isAll)}
            slotProps={{ input: { "aria-label": t("select", { name }) } }}
            sx={{ p: 0.25, ml: -0.5 }}
          />
        )}
        <Typography
          variant="h3"
          component="h2"
          sx={{ flex: 1, overflowWrap: "anywhere" }}
        >
          {name}
        </Typography>
        <Typography variant="caption" color="textSecondary">
          {props.progress}
        </Typography>
      </Box>
      <Box component="ul" aria-label={name} sx={{ m: 0, p: 0 }}>
        {items.map((item) => (
          <ItemRow
            key={item.number}
            item={item}
            programId={props.programId}
            isSelected={selected.includes(item.number)}
            marking={marking}
          />
        ))}
      </Box>
    </Card>
  );
}
