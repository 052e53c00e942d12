import Typography from "@mui/material/Typography";

/** In full, so that it can be compared. One click selects it. */
export function Sha256({ value }: { value: string }) {
  return (
    <Typography
      variant="caption"
      component="div"
      color="textSecondary"
      sx={{ mt: 0.5, "& code": { wordBreak: "break-all", userSelect: "all" } }}
    >
      SHA-256 <code>{value}</code>
    </Typography>
  );
}
