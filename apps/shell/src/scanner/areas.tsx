import Mail from "@mui/icons-material/AlternateEmailRounded";
import Lock from "@mui/icons-material/LockOutlined";
import Shield from "@mui/icons-material/ShieldOutlined";
import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import { GRADED_AREAS } from "@ronda/contract";
import { useTexts } from "./texts";

const ICONS = { connection: <Lock />, page: <Shield />, dns: <Mail /> };

/** What will be graded, until there is a grade. */
export function Areas() {
  const t = useTexts();

  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: { sm: "repeat(3, 1fr)" },
        gap: 2,
      }}
    >
      {GRADED_AREAS.map((area) => (
        <Card key={area} sx={{ p: 2.5 }}>
          <Box
            sx={{
              display: "inline-flex",
              p: 1,
              mb: 1.5,
              borderRadius: 1,
              bgcolor: "primary.tint",
              color: "primary.ink",
            }}
          >
            {ICONS[area]}
          </Box>
          <Typography variant="h3" component="h2" gutterBottom>
            {t(area)}
          </Typography>
          <Typography color="textSecondary">{t(`${area}Hint`)}</Typography>
        </Card>
      ))}
    </Box>
  );
}
