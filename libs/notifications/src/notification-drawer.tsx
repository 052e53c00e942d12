import Close from "@mui/icons-material/CloseRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Divider from "@mui/material/Divider";
import Drawer from "@mui/material/Drawer";
import IconButton from "@mui/material/IconButton";
import Typography from "@mui/material/Typography";
import { Link } from "react-router-dom";
import { NotificationList } from "./notification-list";
import { ReadAllButton } from "./read-all-button";
import { useTexts } from "./texts";

interface NotificationDrawerProps {
  isOpen: boolean;
  pagePath: string;
  onClose: () => void;
}

export function NotificationDrawer(props: NotificationDrawerProps) {
  const { isOpen, pagePath, onClose } = props;
  const t = useTexts();

  return (
    <Drawer
      anchor="right"
      open={isOpen}
      onClose={onClose}
      slotProps={{
        paper: {
          "aria-label": t("title"),
          sx: { width: { xs: "100%", sm: 556 } },
        },
      }}
    >
      <Box sx={{ display: "flex", alignItems: "center", gap: 1, p: 1, pl: 2 }}>
        <Typography variant="h2" sx={{ flex: 1 }}>
          {t("title")}
        </Typography>
        <ReadAllButton size="small" />
        <IconButton aria-label={t("close")} onClick={onClose}>
          <Close />
        </IconButton>
      </Box>
      <Divider />
      <Box sx={{ flex: 1, overflowY: "auto" }}>
        <NotificationList onFollow={onClose} />
      </Box>
      <Divider />
      <Button component={Link} to={pagePath} onClick={onClose} sx={{ m: 1 }}>
        {t("showAll")}
      </Button>
    </Drawer>
  );
}
