import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Link from "@mui/material/Link";
import Skeleton from "@mui/material/Skeleton";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";
import { useFormatNumber } from "../display";
import { InlineError, Loading, type Query } from "../states";

/** A row of `Stat`s, which folds to two columns on a narrow screen. */
export function Stats({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        gap: { xs: 1.5, sm: 2 },
        "& > *": { flex: { xs: "1 1 40%", lg: "1 1 0" } },
      }}
    >
      {children}
    </Box>
  );
}

interface StatProps<Data> {
  label: string;
  query: Query<Data>;
  value: (data: Data) => ReactNode;
  hint?: string;
  /** The list that the figure counts. */
  to?: string;
}

/** One figure that the server gives. A failure is never shown as zero. */
export function Stat<Data>({ label, query, value, hint, to }: StatProps<Data>) {
  const formatNumber = useFormatNumber();
  const data = query.currentData;
  const figure = data === undefined ? undefined : value(data);
  const failed = data === undefined && query.error && !query.isFetching;

  const body = (
    <>
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ fontWeight: 550 }}
      >
        {label}
      </Typography>
      <Typography
        variant="h1"
        component="div"
        sx={{ mt: 0.5, fontSize: { xs: 18, sm: 24 } }}
      >
        {typeof figure === "number" ? formatNumber(figure) : figure}
        {data === undefined && !failed && (
          <Loading>
            <Skeleton width="50%" />
          </Loading>
        )}
      </Typography>
      {failed ? (
        <InlineError onRetry={query.refetch} />
      ) : (
        <Typography variant="caption" component="p" color="textSecondary">
          {hint}
        </Typography>
      )}
    </>
  );

  return to && !failed ? (
    <Card sx={{ overflow: "visible", "&:hover": { borderColor: "outline" } }}>
      <Link
        component={RouterLink}
        to={to}
        color="inherit"
        underline="none"
        sx={{ display: "block", height: "100%", p: 2, borderRadius: "inherit" }}
      >
        {body}
      </Link>
    </Card>
  ) : (
    <Card sx={{ overflow: "visible", p: 2 }}>{body}</Card>
  );
}
