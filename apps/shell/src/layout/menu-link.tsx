import Badge from "@mui/material/Badge";
import Box from "@mui/material/Box";
import ListItemButton from "@mui/material/ListItemButton";
import Tooltip from "@mui/material/Tooltip";
import { useLanguage } from "@ronda/ui";
import type { MenuEntry } from "@ronda/views";
import { Link } from "react-router-dom";

const MAX_BADGE = 99;

const useNoBadge = () => undefined;

interface MenuLinkProps {
  entry: MenuEntry;
  isCurrent: boolean;
  isRail: boolean;
}

export function MenuLink({ entry, isCurrent, isRail }: MenuLinkProps) {
  const { path, icon: Icon, useBadge = useNoBadge } = entry;
  const title = entry.title[useLanguage()];
  const count = useBadge() ?? 0;

  return (
    <li>
      <Tooltip title={isRail ? title : undefined} placement="right">
        <ListItemButton
          component={Link}
          to={path}
          aria-current={isCurrent ? "page" : undefined}
          sx={{
            gap: 1.25,
            minHeight: { xs: 44, md: 36 },
            mb: 0.25,
            px: 1.25,
            py: 0.5,
            borderRadius: 1,
            fontWeight: 500,
            color: "text.secondary",
            "& svg": { fontSize: 20 },
            "&:hover": { color: "text.primary" },
            "&[aria-current]": {
              bgcolor: "primary.tint",
              color: "primary.ink",
            },
          }}
        >
          <Badge variant="dot" color="secondary" invisible={!isRail || !count}>
            <Icon />
          </Badge>
          {!isRail && <Box sx={{ flex: 1 }}>{title}</Box>}
          {!isRail && count > 0 && (
            <Box
              sx={{
                px: 0.75,
                borderRadius: 0.75,
                typography: "caption",
                fontWeight: 600,
                bgcolor: "secondary.tint",
                color: "secondary.ink",
              }}
            >
              {count > MAX_BADGE ? `${MAX_BADGE}+` : count}
            </Box>
          )}
        </ListItemButton>
      </Tooltip>
    </li>
  );
}
