import Key from "@mui/icons-material/KeyRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { API_REFERENCE_PATH } from "@ronda/domain";
import { EmptyState, QueryState, Section } from "@ronda/ui";
import { useState } from "react";
import { Link } from "react-router-dom";
import { InPersonButton, InPersonNotice } from "../in-person";
import { PanelSkeleton } from "../panel-skeleton";
import { useOwnTokens } from "./endpoints";
import { NewTokenDialog } from "./new-token-dialog";
import { useTexts } from "./texts";
import { TokenRow } from "./token-row";

export function TokensPanel() {
  const t = useTexts();
  const query = useOwnTokens(undefined, { refetchOnMountOrArgChange: true });
  const [isMaking, setMaking] = useState(false);

  return (
    <QueryState query={query} skeleton={<PanelSkeleton />}>
      {({ token: tokens, scopes }) => (
        <>
          <InPersonNotice />
          <Section title={t("title")} description={t("text")} flush>
            {tokens.length === 0 ? (
              <EmptyState
                icon={<Key />}
                title={t("none")}
                description={t(scopes.length ? "noneText" : "noScopes")}
              />
            ) : (
              <div role="list">
                {tokens.map((token) => (
                  <TokenRow key={token._id} token={token} />
                ))}
              </div>
            )}
            <Box
              sx={{
                display: "flex",
                gap: 1,
                px: 2,
                py: 1.5,
                borderTop: 1,
                borderColor: "divider",
              }}
            >
              <InPersonButton
                variant="contained"
                disabled={scopes.length === 0}
                onClick={() => setMaking(true)}
              >
                {t("create")}
              </InPersonButton>
              <Button size="small" component={Link} to={API_REFERENCE_PATH}>
                {t("reference")}
              </Button>
            </Box>
          </Section>
          {isMaking && (
            <NewTokenDialog
              grantable={scopes}
              onClose={() => setMaking(false)}
            />
          )}
        </>
      )}
    </QueryState>
  );
}
