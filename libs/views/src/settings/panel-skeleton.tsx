import Card from "@mui/material/Card";
import { RowsSkeleton } from "@ronda/ui";

export function PanelSkeleton() {
  return (
    <Card sx={{ py: 1 }}>
      <RowsSkeleton />
    </Card>
  );
}
