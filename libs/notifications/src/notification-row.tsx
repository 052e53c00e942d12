import Box from "@mui/material/Box";
import ListItem from "@mui/material/ListItem";
import ListItemButton from "@mui/material/ListItemButton";
import Typography from "@mui/material/Typography";
import type { UserNotification } from "@ronda/contract";
import { DateTime, PlainText } from "@ronda/ui";
import { Link } from "react-router-dom";
import { lookOf } from "./looks";
import { useTexts } from "./texts";

interface NotificationRowProps {
  notification: UserNotification;
  onFollow: () => void;
}

export function NotificationRow(props: NotificationRowProps) {
  const { type, link, title, content, created_at, read_at } =
    props.notification;
  const t = useTexts();
  const [Icon, tone] = lookOf(type);

  return (
    <ListItem disablePadding divider sx={{ "&:last-child": { border: 0 } }}>
      <ListItemButton
        component={Link}
        to={link}
        onClick={props.onFollow}
        sx={{ alignItems: "flex-start", gap: 1.5, py: 1.5 }}
      >
        <Box
          sx={{
            display: "flex",
            p: 1,
            borderRadius: 1,
            bgcolor: `${tone}.tint`,
            color: `${tone}.ink`,
          }}
        >
          <Icon sx={{ fontSize: 18 }} />
        </Box>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography sx={{ fontWeight: read_at ? 400 : 600 }}>
            <PlainText lines={2}>{title}</PlainText>
          </Typography>
          <Typography variant="body2" color="textSecondary">
            <PlainText lines={2}>{content}</PlainText>
          </Typography>
          <Typography variant="caption" color="textSecondary">
            <DateTime value={created_at} format="relative" />
          </Typography>
        </Box>
        {!read_at && (
          <Box
            role="img"
            aria-label={t("unread")}
            sx={{
              p: 0.5,
              mt: 1,
              borderRadius: "50%",
              bgcolor: "primary.light",
            }}
          />
        )}
      </ListItemButton>
    </ListItem>
  );
}
