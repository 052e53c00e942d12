import Box from "@mui/material/Box";

const MAX_BADGE = 99;

export function MenuCount({ count }: { count: number }) {
  if (count <= 0) return null;

  return (
    <Box
      sx={{
        px: 0.75,
        borderRadius: 0.75,
        typography: "caption",
        fontWeight: 600,
        bgcolor: "secondary.tint",
        color: "secondary.ink",
      }}
    >
      {count > MAX_BADGE ? `${MAX_BADGE}+` : count}
    </Box>
  );
}
