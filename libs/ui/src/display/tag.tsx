import Box from "@mui/material/Box";
import type { ReactNode } from "react";
import type { Tone } from "../theme";

interface TagProps {
  tone?: Tone;
  icon?: ReactNode;
  /** A dot on a plain ground: the look of a status, which is quieter than a fill. */
  dot?: boolean;
  children: ReactNode;
}

export function Tag({
  tone = "neutral",
  icon,
  dot = false,
  children,
}: TagProps) {
  return (
    <Box
      component="span"
      sx={[
        {
          display: "inline-flex",
          alignItems: "center",
          gap: 0.625,
          height: 22,
          px: 0.875,
          borderRadius: 0.75,
          fontSize: 12,
          fontWeight: 550,
          lineHeight: 1,
          whiteSpace: "nowrap",
          verticalAlign: "middle",
          bgcolor: `${tone}.tint`,
          color: `${tone}.ink`,
          "& .MuiSvgIcon-root": { fontSize: 14 },
        },
        dot && {
          border: 1,
          borderColor: "divider",
          borderRadius: 3,
          bgcolor: "background.paper",
          color: "text.primary",
          "&::before": {
            content: '""',
            width: 7,
            height: 7,
            borderRadius: "50%",
            bgcolor: `${tone}.light`,
          },
        },
      ]}
    >
      {icon}
      {children}
    </Box>
  );
}
