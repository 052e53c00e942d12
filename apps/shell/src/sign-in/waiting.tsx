import Skeleton from "@mui/material/Skeleton";
import { Loading } from "@ronda/ui";

/** Holds the place of a `Prompt`. */
export function Waiting() {
  return (
    <Loading>
      <Skeleton width="60%" height={40} />
      <Skeleton width="90%" />
      <Skeleton variant="rounded" height={44} sx={{ mt: 3 }} />
    </Loading>
  );
}
