import Typography from "@mui/material/Typography";

/** Stands in a cell that has nothing to say. A row's card leaves it out. */
export function NoValue() {
  return (
    <Typography
      component="span"
      variant="inherit"
      color="textSecondary"
      data-no-value
    >
      –
    </Typography>
  );
}
