import Unread from "@mui/icons-material/MarkEmailUnreadOutlined";
import type { ReactNode } from "react";
import { MailboxLink } from "../../sign-in/mailbox-link";
import { Prompt } from "../../sign-in/prompt";
import { MainWay } from "../../sign-in/ways-on";
import { useTexts } from "./texts";
import { useWayIn } from "./use-way-in";

interface LinkSentProps {
  address: string;
  text: string;
  children?: ReactNode;
}

export function LinkSent({ address, text, children }: LinkSentProps) {
  const t = useTexts();
  return (
    <Prompt icon={<Unread />} title={t("checkMail")} text={text}>
      <MainWay {...useWayIn()} />
      {children}
      <MailboxLink address={address} />
    </Prompt>
  );
}
