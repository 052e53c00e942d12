import { useConfig } from "./endpoints";
import { useTexts } from "./texts";
import { OtherWay } from "./ways-on";

/** Nothing outside the demo. With an address, it leads to that one's mail. */
export function MailboxLink({ address }: { address?: string }) {
  const t = useTexts();
  if (!useConfig().data?.demo) return null;

  const query = address ? `?${new URLSearchParams({ search: address })}` : "";
  return (
    <OtherWay ask={t("demoMail")} to={`/mailbox${query}`}>
      {t("openMailbox")}
    </OtherWay>
  );
}
