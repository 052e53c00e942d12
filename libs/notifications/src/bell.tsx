import BellIcon from "@mui/icons-material/NotificationsNoneRounded";
import Badge from "@mui/material/Badge";
import IconButton from "@mui/material/IconButton";
import { lazy, Suspense, useState } from "react";
import { useInbox } from "./endpoints";
import { useTexts } from "./texts";
import { useLiveUpdates } from "./use-live-updates";

const NotificationDrawer = lazy(() =>
  import("./notification-drawer").then((module) => ({
    default: module.NotificationDrawer,
  })),
);

/** Mounted once for a signed-in user: it also holds the socket. */
export function Bell({ pagePath }: { pagePath: string }) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  const { unread } = useInbox();
  useLiveUpdates();

  return (
    <>
      <IconButton
        aria-label={unread ? t("bellUnread", { unread }) : t("title")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Badge
          badgeContent={unread}
          max={99}
          color="secondary"
          slotProps={{
            badge: { sx: { height: 16, minWidth: 16, px: 0.5, fontSize: 10 } },
          }}
        >
          <BellIcon fontSize="small" />
        </Badge>
      </IconButton>
      <Suspense>
        <NotificationDrawer
          isOpen={isOpen}
          pagePath={pagePath}
          onClose={() => setOpen(false)}
        />
      </Suspense>
    </>
  );
}
