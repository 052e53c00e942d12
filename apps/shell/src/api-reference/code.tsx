import Box from "@mui/material/Box";
import { MONO_FONT } from "@ronda/ui";

export function Code(props: { children: string; isStrong?: boolean }) {
  return (
    <Box
      component="code"
      sx={{
        font: `${props.isStrong ? 600 : 400} 12.5px / 1.6 ${MONO_FONT}`,
        overflowWrap: "anywhere",
      }}
    >
      {props.children}
    </Box>
  );
}
