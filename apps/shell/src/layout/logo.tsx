import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { Link } from "react-router-dom";

export function Logo({ isMarkOnly = false }: { isMarkOnly?: boolean }) {
  return (
    <Box
      component={Link}
      to="/"
      aria-label="Ronda"
      sx={{
        display: "inline-flex",
        alignItems: "center",
        gap: 1.25,
        borderRadius: 1,
        color: "text.primary",
        textDecoration: "none",
      }}
    >
      <img src="/favicon.svg" alt="" width={28} height={28} />
      {!isMarkOnly && (
        <Typography variant="h2" component="span" sx={{ fontWeight: 700 }}>
          Ronda
        </Typography>
      )}
    </Box>
  );
}
