import Box from "@mui/material/Box";
import { useEffect, useState } from "react";
import { useTexts } from "./texts";

export function TimeLeft({ endsAt }: { endsAt: number }) {
  const t = useTexts();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(0, Math.floor((endsAt - now) / 1000));
  const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

  return (
    <Box
      role="timer"
      sx={{ flexShrink: 0, fontVariantNumeric: "tabular-nums" }}
    >
      {t("timeLeft", { time })}
    </Box>
  );
}
