import Box from "@mui/material/Box";
import type { ApiToken } from "@ronda/contract";
import { TOKEN_SCOPES, visibleText } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, DateTime, Tag, useLanguage } from "@ronda/ui";
import { useState } from "react";
import { InPersonButton } from "../in-person";
import { SettingRow } from "../setting-row";
import { useRevokeMemberToken, useRevokeOwnToken } from "./endpoints";
import { useTexts } from "./texts";

interface TokenRowProps {
  token: ApiToken;
  /** In a company's list, which names each owner. */
  isMembers?: boolean;
}

export function TokenRow({ token, isMembers = false }: TokenRowProps) {
  const { _id: id, hint, is_expired, last_used_at } = token;
  const t = useTexts();
  const language = useLanguage();
  const own = useRevokeOwnToken();
  const members = useRevokeMemberToken();
  const [revoke, { isLoading }] = isMembers ? members : own;
  const [isAsking, setAsking] = useState(false);
  const name = visibleText(token.name);

  async function confirm() {
    const { error } = await revoke({ params: { id } });
    setAsking(false);
    if (!error && !is_expired) toast.success(t("revoked"));
  }

  return (
    <SettingRow
      role="listitem"
      title={name}
      action={
        <InPersonButton
          aria-label={t(is_expired ? "removeOne" : "revokeOne", { name })}
          onClick={is_expired ? confirm : () => setAsking(true)}
          disabled={isLoading}
        >
          {t(is_expired ? "remove" : "revoke")}
        </InPersonButton>
      }
    >
      {isMembers && `${visibleText(token.owner.name)} · `}
      {`${t("endsIn", { hint })} · `}
      {is_expired ? (
        <Tag tone="warning">{t("expired")}</Tag>
      ) : (
        t("expires")
      )}{" "}
      <DateTime value={token.expires_at} format="date" />
      {` · ${t(last_used_at ? "lastUsed" : "neverUsed")} `}
      {last_used_at && <DateTime value={last_used_at} format="relative" />}
      <Box
        component="ul"
        aria-label={t("scopes")}
        sx={{ m: 0, mt: 0.5, pl: 2 }}
      >
        {token.scopes.map((scope) => (
          <li key={scope}>{TOKEN_SCOPES[scope].label[language]}</li>
        ))}
      </Box>
      <ConfirmDialog
        open={isAsking}
        title={`${t("revokeOne", { name })}?`}
        description={t("revokeText")}
        confirmLabel={t("revoke")}
        destructive
        loading={isLoading}
        onConfirm={confirm}
        onClose={() => setAsking(false)}
      />
    </SettingRow>
  );
}
