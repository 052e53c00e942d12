import Key from "@mui/icons-material/KeyRounded";
import Card from "@mui/material/Card";
import { useUser } from "@ronda/auth";
import { TwoFactorSetup } from "@ronda/views";
import { useState } from "react";
import { Navigate } from "react-router-dom";
import { NoSidebarLayout } from "../layout/no-sidebar-layout";
import { Prompt } from "../sign-in/prompt";
import { useTexts } from "./texts";

/** Where the guard holds those who must have two-factor and do not. */
export function TwoFactorPage() {
  const t = useTexts();
  const { hold, company } = useUser();
  // Not the hold itself, which lifts while the recovery codes are on screen.
  const [isDone, setDone] = useState(hold !== "set_up_two_factor");
  if (isDone) return <Navigate to="/" replace />;

  return (
    <NoSidebarLayout>
      <Card sx={{ maxWidth: 560, mx: "auto", p: { xs: 2, sm: 4 } }}>
        <Prompt
          icon={<Key />}
          title={t("twoFactor")}
          text={
            company
              ? t("twoFactor.company", { company: company.name })
              : t("twoFactor.staff")
          }
        >
          <TwoFactorSetup onDone={() => setDone(true)} />
        </Prompt>
      </Card>
    </NoSidebarLayout>
  );
}
