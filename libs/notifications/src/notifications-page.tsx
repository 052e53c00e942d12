import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import { Page } from "@ronda/ui";
import { NotificationList } from "./notification-list";
import { ReadAllButton } from "./read-all-button";
import { useTexts } from "./texts";

export function NotificationsPage() {
  const t = useTexts();

  return (
    <Box sx={{ maxWidth: 840, mx: "auto" }}>
      <Page
        title={t("title")}
        subtitle={t("subtitle")}
        actions={<ReadAllButton variant="outlined" />}
      >
        <Card>
          <NotificationList />
        </Card>
      </Page>
    </Box>
  );
}
