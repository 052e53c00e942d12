import Card from "@mui/material/Card";
import type { Profile } from "@ronda/contract";
import { QueryState, RowsSkeleton } from "@ronda/ui";
import type { ReactNode } from "react";
import { useProfile } from "./endpoints";

/** Holds a form back until what was saved earlier has loaded. */
export function ProfileCard(props: { children(saved: Profile): ReactNode }) {
  return (
    <Card sx={{ p: { xs: 2, sm: 3 } }}>
      <QueryState query={useProfile()} skeleton={<RowsSkeleton />}>
        {({ profile }) => props.children(profile)}
      </QueryState>
    </Card>
  );
}
