import Button from "@mui/material/Button";
import { THREAT_MAP_PATH } from "@ronda/domain";
import { Section } from "@ronda/ui";
import { Origins } from "@ronda/views";
import { Link } from "react-router-dom";
import { EACH_MINUTE, useOwnMap } from "./endpoints";
import type { Period } from "./period";
import { useTexts } from "./texts";

export function OwnMap({ period }: { period: Period }) {
  const t = useTexts();

  return (
    <Section
      title={t("map")}
      description={t("mapHint")}
      actions={
        <Button component={Link} to={THREAT_MAP_PATH} size="small">
          {t("publicMap")}
        </Button>
      }
    >
      <Origins
        query={useOwnMap({ query: period.query }, EACH_MINUTE)}
        period={period.days}
        empty={{ title: t("noOrigins"), description: t("noOriginsHint") }}
      />
    </Section>
  );
}
