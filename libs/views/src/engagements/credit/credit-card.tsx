import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Skeleton from "@mui/material/Skeleton";
import Typography from "@mui/material/Typography";
import { QueryState } from "@ronda/ui";
import { useState } from "react";
import { useCredit } from "../endpoints";
import { CreditHistory } from "./credit-history";
import { GrantButton } from "./grant-button";
import { useTexts } from "./texts";

interface CreditCardProps {
  companyId: string;
  /** The days that the assessment on this page has used. */
  drawn?: number;
}

export function CreditCard({ companyId, drawn }: CreditCardProps) {
  const t = useTexts();
  const query = useCredit({ params: { id: companyId }, query: { limit: 1 } });
  const [showsHistory, setShowsHistory] = useState(false);

  return (
    <Card component="section" aria-label={t("credit")} sx={{ p: 2 }}>
      <QueryState
        inline
        query={query}
        skeleton={<Skeleton variant="rounded" height={44} />}
      >
        {({ balance, allowed_actions }) => (
          <Box
            sx={{
              display: "flex",
              flexWrap: "wrap",
              alignItems: "center",
              gap: 1,
            }}
          >
            <Box sx={{ flex: "1 1 280px" }}>
              <Typography variant="h3" component="h2">
                {t("balance", { count: balance })}
              </Typography>
              <Typography variant="body2" color="textSecondary">
                {drawn ? t("drawn", { count: drawn }) : t("hint")}
              </Typography>
            </Box>
            <Button variant="outlined" onClick={() => setShowsHistory(true)}>
              {t("history")}
            </Button>
            {allowed_actions.includes("grant") && (
              <GrantButton companyId={companyId} variant="outlined" />
            )}
          </Box>
        )}
      </QueryState>
      {showsHistory && (
        <CreditHistory
          companyId={companyId}
          onClose={() => setShowsHistory(false)}
        />
      )}
    </Card>
  );
}
