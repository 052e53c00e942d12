import Box from "@mui/material/Box";
import type { Scan } from "@ronda/contract";
import { SCAN_CHANGES } from "@ronda/domain";
import { useFormatNumber } from "@ronda/ui";
import { useTexts } from "./texts";

const RARE = ["merged", "updated"];

export function ChangeCounts({ scan }: { scan: Scan }) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const shown = [...SCAN_CHANGES, "unchanged" as const].filter(
    (change) => scan[change] > 0 || !RARE.includes(change),
  );

  return (
    <Box
      component="dl"
      sx={{ display: "flex", flexWrap: "wrap", gap: "12px 32px", m: 0 }}
    >
      {shown.map((change) => (
        <div key={change}>
          <Box
            component="dt"
            sx={{ typography: "body2", color: "text.secondary" }}
          >
            {t(change)}
          </Box>
          <Box component="dd" sx={{ typography: "h2", m: 0 }}>
            {formatNumber(scan[change])}
          </Box>
        </div>
      ))}
    </Box>
  );
}
