import Link from "@mui/material/Link";
import { useUser } from "@ronda/auth";
import type { Company } from "@ronda/contract";
import { settingsPath } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, Toggle } from "@ronda/ui";
import { useState } from "react";
import { Link as RouterLink } from "react-router-dom";
import { useRequireTwoFactor } from "../endpoints";
import { useTexts } from "./texts";

interface RequireSwitchProps {
  company: Company;
  /** How many members are known to have no second factor. */
  lacking: number;
}

export function RequireSwitch({ company, lacking }: RequireSwitchProps) {
  const t = useTexts();
  const { has_two_factor, impersonator } = useUser();
  const [send, { isLoading }] = useRequireTwoFactor();
  const [isAsking, setAsking] = useState(false);
  // Kept after the answer, so that a closing dialog does not change its words.
  const [change, setChange] = useState<"require" | "stop">("require");
  const isRequired = company.is_two_factor_required;
  const mustSetUp = !isRequired && !has_two_factor && !impersonator;

  async function confirm() {
    const { error } = await send({
      body: { is_two_factor_required: change === "require" },
    });
    setAsking(false);
    if (!error) toast.success(t(`${change}.done`));
  }

  const setUpFirst = (
    <>
      {t("yoursFirst")}{" "}
      <Link
        component={RouterLink}
        to={settingsPath("company", "security")}
        underline="always"
      >
        {t("setUp")}
      </Link>
    </>
  );

  return (
    <>
      <Toggle
        kind="switch"
        label={t("switch")}
        helperText={
          mustSetUp ? setUpFirst : t(impersonator ? "inPerson" : "switchHint")
        }
        checked={isRequired}
        disabled={
          mustSetUp || !company.allowed_actions.includes("require_two_factor")
        }
        onChange={(isOn) => {
          setChange(isOn ? "require" : "stop");
          setAsking(true);
        }}
      />
      <ConfirmDialog
        open={isAsking}
        title={t(`${change}.title`)}
        description={
          change === "require" && lacking > 0
            ? t("held", { count: lacking })
            : t(`${change}.hint`)
        }
        confirmLabel={t(`${change}.confirm`)}
        destructive={change === "stop"}
        loading={isLoading}
        onConfirm={confirm}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
