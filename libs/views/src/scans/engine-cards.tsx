import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Skeleton from "@mui/material/Skeleton";
import Typography from "@mui/material/Typography";
import type { EngineState } from "@ronda/contract";
import { SCAN_ENGINE_LABELS, type ScanEngine } from "@ronda/domain";
import { QueryState, Tag, useLanguage } from "@ronda/ui";
import type { ReactNode } from "react";
import { useEngines } from "./endpoints";
import { useTexts } from "./texts";

interface EngineCardsProps {
  /** What to do about an engine that is not installed. */
  remedy: (engine: ScanEngine) => ReactNode;
}

export function EngineCards({ remedy }: EngineCardsProps) {
  return (
    <QueryState
      query={useEngines()}
      skeleton={<Skeleton variant="rounded" height={140} />}
    >
      {({ engine }) => (
        <Box
          component="ul"
          sx={{
            display: "grid",
            gridTemplateColumns: { md: "repeat(3, minmax(0, 1fr))" },
            gap: 2,
            m: 0,
            p: 0,
          }}
        >
          {engine.map((state) => (
            <EngineCard key={state.engine} state={state} remedy={remedy} />
          ))}
        </Box>
      )}
    </QueryState>
  );
}

function EngineCard(props: EngineCardsProps & { state: EngineState }) {
  const { engine, is_installed, version, minutes, needs_range } = props.state;
  const t = useTexts();
  const facts = [
    version && t("version", { version }),
    t("timeLimit", { minutes }),
    needs_range && t("needsRange"),
  ];

  return (
    <Card
      component="li"
      sx={{ display: "flex", flexDirection: "column", gap: 1, p: 2 }}
    >
      <Box sx={{ display: "flex", justifyContent: "space-between", gap: 1 }}>
        <Typography variant="subtitle1" component="h2">
          {SCAN_ENGINE_LABELS[engine][useLanguage()]}
        </Typography>
        <Tag dot tone={is_installed ? "success" : "neutral"}>
          {t(is_installed ? "installed" : "notInstalled")}
        </Tag>
      </Box>
      <Typography variant="body2" color="textSecondary" sx={{ flex: 1 }}>
        {t(`${engine}.does`)}
      </Typography>
      <Typography variant="caption" component="p">
        {is_installed
          ? facts.filter(Boolean).join(" · ")
          : props.remedy(engine)}
      </Typography>
    </Card>
  );
}
