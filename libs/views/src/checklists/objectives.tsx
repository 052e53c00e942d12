import Box from "@mui/material/Box";
import { splitObjectives, visibleText } from "@ronda/domain";

const LIST = {
  m: 0,
  pl: 2,
  listStyle: "disc",
  typography: "body2",
  color: "text.secondary",
  overflowWrap: "anywhere",
  "& ::marker": { color: "text.disabled" },
};

export function Objectives({ children }: { children: string }) {
  if (!children) return null;
  return (
    <Box component="ul" sx={LIST}>
      {splitObjectives(children).map((objective, index) => (
        <li key={index}>{visibleText(objective)}</li>
      ))}
    </Box>
  );
}
