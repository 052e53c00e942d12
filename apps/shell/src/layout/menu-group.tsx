import ExpandMore from "@mui/icons-material/ExpandMoreRounded";
import Box from "@mui/material/Box";
import ButtonBase from "@mui/material/ButtonBase";
import Divider from "@mui/material/Divider";
import List from "@mui/material/List";
import { useState, type ReactNode } from "react";

interface MenuGroupProps {
  title: string;
  isRail: boolean;
  children: ReactNode;
}

export function MenuGroup({ title, isRail, children }: MenuGroupProps) {
  const [isFolded, setFolded] = useState(false);

  return (
    <Box component="li" sx={{ my: 1.5, "&:first-of-type": { mt: 0 } }}>
      {isRail ? (
        <Divider
          sx={{ mb: 1.5, "li:first-of-type > &": { display: "none" } }}
        />
      ) : (
        <ButtonBase
          aria-expanded={!isFolded}
          onClick={() => setFolded(!isFolded)}
          sx={{
            justifyContent: "space-between",
            width: "100%",
            px: 1.25,
            py: 0.75,
            borderRadius: 1,
            typography: "overline",
            color: "text.secondary",
          }}
        >
          {title}
          <ExpandMore sx={{ fontSize: 16, rotate: isFolded ? "-90deg" : "" }} />
        </ButtonBase>
      )}
      <List disablePadding aria-label={title} hidden={isFolded && !isRail}>
        {children}
      </List>
    </Box>
  );
}
