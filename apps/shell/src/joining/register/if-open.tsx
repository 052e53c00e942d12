import Lock from "@mui/icons-material/LockOutlined";
import type { ReactNode } from "react";
import { useConfig } from "../../sign-in/endpoints";
import { Prompt } from "../../sign-in/prompt";
import { SupportLine } from "../../sign-in/support-line";
import { MainWay } from "../../sign-in/ways-on";
import { useTexts } from "./texts";

interface IfOpenProps {
  to: "company" | "guardian";
  children: ReactNode;
}

/** The form does not wait for the answer: the server refuses it if closed. */
export function IfOpen({ to, children }: IfOpenProps) {
  const t = useTexts();
  const isOpen = useConfig().data?.[`is_${to}_sign_up_open`] ?? true;
  if (isOpen) return children;

  return (
    <Prompt
      icon={<Lock />}
      tone="neutral"
      title={t("closed")}
      text={t(`closed.${to}`)}
    >
      <MainWay to={`/login/${to}`}>{t("signIn")}</MainWay>
      <SupportLine />
    </Prompt>
  );
}
