import { formatDate, Section, Tag, useLanguage } from "@ronda/ui";
import { useState } from "react";
import { InPersonButton } from "../in-person";
import { SettingRow } from "../setting-row";
import type { Security } from "./security";
import { useTexts } from "./texts";
import { RenewDialog, SetUpDialog, TurnOffDialog } from "./two-factor-dialogs";

const FEW_CODES = 3;

export function TwoFactorSection(status: Security["two_factor"]) {
  const { enabled_at, is_required, recovery_codes_left: count } = status;
  const t = useTexts();
  const language = useLanguage();
  const [task, setTask] = useState<"setUp" | "turnOff" | "renew">();
  const close = () => setTask(undefined);
  const button = (starts: NonNullable<typeof task>) => (
    <InPersonButton
      variant={starts === "setUp" ? "contained" : "outlined"}
      onClick={() => setTask(starts)}
    >
      {t(starts)}
    </InPersonButton>
  );

  return (
    <Section
      title={t("twoFactor")}
      actions={
        <Tag dot tone={enabled_at ? "success" : "neutral"}>
          {t(enabled_at ? "on" : "off")}
        </Tag>
      }
      flush
    >
      {enabled_at ? (
        <>
          <SettingRow
            title={t("app")}
            action={!is_required && button("turnOff")}
          >
            {t("appOn", { date: formatDate(new Date(enabled_at), language) })}{" "}
            {is_required && t("required")}
          </SettingRow>
          <SettingRow title={t("codes")} action={button("renew")}>
            {t("codesLeft", { count })} {t("codesHint")}{" "}
            {count <= FEW_CODES && <Tag tone="warning">{t("runningLow")}</Tag>}
          </SettingRow>
        </>
      ) : (
        <SettingRow title={t("app")} action={button("setUp")}>
          {t("appOff")}
        </SettingRow>
      )}
      {/* Outside the branches: a refetch must not take recovery codes away. */}
      {task === "setUp" && <SetUpDialog onClose={close} />}
      {task === "turnOff" && <TurnOffDialog onClose={close} />}
      {task === "renew" && <RenewDialog onClose={close} />}
    </Section>
  );
}
