import Box from "@mui/material/Box";
import ButtonBase from "@mui/material/ButtonBase";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { Scan } from "@ronda/contract";
import { SCAN_CHANGES } from "@ronda/domain";
import { useFormatNumber } from "@ronda/ui";
import { useId } from "react";
import { useSearchParams } from "react-router-dom";
import { VulnerabilityTable } from "../../vulnerabilities";
import { CHANGE_TONES } from "../change-tones";
import { useTexts } from "./texts";

const TILE = {
  display: "flex",
  flexDirection: "column",
  alignItems: "start",
  justifyContent: "space-between",
  p: 1.5,
  border: 1,
  borderColor: "divider",
  borderRadius: 1,
  bgcolor: "background.paper",
  textAlign: "left",
  font: "inherit",
} as const;

const CHOOSABLE = {
  "&:hover": { borderColor: "outline" },
  "&[aria-pressed=true]": {
    borderColor: "primary.main",
    bgcolor: "primary.tint",
  },
} as const;

/** The counts of a finished scan. Choosing one lists its vulnerabilities. */
export function ScanChanges({ scan }: { scan: Scan }) {
  const t = useTexts();
  const titleId = useId();
  const [params, setParams] = useSearchParams();
  const changes = SCAN_CHANGES.filter((one) => scan[one] > 0);
  const change =
    changes.find((one) => one === params.get("change")) ?? changes[0];

  function choose(next: string) {
    const address = new URLSearchParams(params);
    address.set("change", next);
    address.delete("page");
    setParams(address, { preventScrollReset: true });
  }

  return (
    <Stack component="section" aria-labelledby={titleId} spacing={2} useFlexGap>
      <Typography id={titleId} variant="h2">
        {t("changed")}
      </Typography>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: { xs: "repeat(3, 1fr)", md: "repeat(6, 1fr)" },
          gap: { xs: 1, md: 1.5 },
        }}
      >
        {SCAN_CHANGES.map((one) =>
          scan[one] > 0 ? (
            <ButtonBase
              key={one}
              aria-pressed={one === change}
              onClick={() => choose(one)}
              sx={[TILE, CHOOSABLE]}
            >
              <Count
                label={t(one)}
                count={scan[one]}
                color={`${CHANGE_TONES[one]}.ink`}
              />
            </ButtonBase>
          ) : (
            <Box key={one} sx={TILE}>
              <Count label={t(one)} count={0} />
            </Box>
          ),
        )}
        <Box sx={TILE}>
          <Count label={t("unchanged")} count={scan.unchanged} />
        </Box>
      </Box>
      <Typography variant="body2" color="textSecondary">
        {t(change ? `${change}.hint` : "nothingChanged")}
      </Typography>
      {change && (
        <VulnerabilityTable key={change} scope={{ scan: scan._id, change }} />
      )}
    </Stack>
  );
}

function Count(props: { label: string; count: number; color?: string }) {
  const { label, count, color = "text.secondary" } = props;

  return (
    <>
      <Typography component="span" variant="body2" sx={{ fontWeight: 550 }}>
        {label}
      </Typography>{" "}
      <Typography component="span" variant="h1" sx={{ color }}>
        {useFormatNumber()(count)}
      </Typography>
    </>
  );
}
