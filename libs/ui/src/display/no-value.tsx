import Typography from "@mui/material/Typography";

/** Stands in a cell that has nothing to say. */
export function NoValue() {
  return (
    <Typography component="span" variant="inherit" color="textSecondary">
      –
    </Typography>
  );
}
