import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";

interface SettingRowProps {
  title: string;
  role?: "listitem";
  icon?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** One line of a flush `Section`: how something stands, and the way to change it. */
export function SettingRow(props: SettingRowProps) {
  const { title, role, icon, action, children } = props;

  return (
    <Box
      role={role}
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: "8px 16px",
        px: 2,
        py: 1.5,
        "& + &": { borderTop: 1, borderColor: "divider" },
      }}
    >
      <Box
        sx={{
          display: "flex",
          gap: 1.5,
          flex: icon ? 1 : "1 1 280px",
          minWidth: 0,
        }}
      >
        {icon}
        <Box sx={{ minWidth: 0, overflowWrap: "anywhere" }}>
          <Typography component="div" sx={{ fontWeight: 550 }}>
            {title}
          </Typography>
          <Typography component="div" variant="body2" color="textSecondary">
            {children}
          </Typography>
        </Box>
      </Box>
      {action}
    </Box>
  );
}
