import { useUser } from "@ronda/auth";
import {
  ENGINE_PATHS,
  isAdmin,
  isUnderWay,
  SCAN_STATUS_LABELS,
  SCAN_STATUSES,
} from "@ronda/domain";
import { listPath, Page, Stat, Stats, useLanguage } from "@ronda/ui";
import { EngineCards, LIVE, ScanTable } from "@ronda/views";
import { ActivityTable } from "./activity-table";
import { useFigures } from "./endpoints";
import { useTexts } from "./texts";

export function EnginePage() {
  const t = useTexts();
  const language = useLanguage();
  const { role } = useUser();
  const figures = useFigures(undefined, { ...LIVE, pollingInterval: 3000 });

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <Stats>
        {SCAN_STATUSES.map((status) => (
          <Stat
            key={status}
            label={SCAN_STATUS_LABELS[status][language]}
            hint={t(isUnderWay({ status }) ? "now" : "lastDay")}
            query={figures}
            value={(data) => data[status]}
            to={listPath(ENGINE_PATHS.internal, { status: [status] })}
          />
        ))}
      </Stats>
      <EngineCards
        remedy={(program) =>
          t("remedy", {
            program,
            setting: `RONDA_${program.toUpperCase()}_PATH`,
          })
        }
      />
      {isAdmin(role) ? <ScanTable /> : <ActivityTable />}
    </Page>
  );
}
