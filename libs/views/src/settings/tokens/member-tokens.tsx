import Key from "@mui/icons-material/KeyRounded";
import Box from "@mui/material/Box";
import {
  EmptyState,
  Pager,
  QueryState,
  RowsSkeleton,
  Section,
} from "@ronda/ui";
import { useState } from "react";
import { useMemberTokens } from "./endpoints";
import { useTexts } from "./texts";
import { TokenRow } from "./token-row";

/** For those who manage a company's security. */
export function MemberTokens() {
  const t = useTexts();
  const [paging, setPaging] = useState({ page: 1, limit: 10 });
  const query = useMemberTokens(
    { query: paging },
    { refetchOnMountOrArgChange: true },
  );
  const { page, limit } = paging;
  // The last token of the last page was revoked.
  if (page > 1 && query.currentData?.token.length === 0)
    setPaging({ page: page - 1, limit });

  return (
    <Section flush title={t("members")} description={t("membersText")}>
      <QueryState query={query} skeleton={<RowsSkeleton rows={2} />}>
        {({ token: tokens, count }) =>
          count === 0 ? (
            <EmptyState icon={<Key />} title={t("noMemberHas")} />
          ) : (
            <>
              <div role="list">
                {tokens.map((token) => (
                  <TokenRow key={token._id} token={token} isMembers />
                ))}
              </div>
              <Box
                sx={{ px: 2, py: 1.5, borderTop: 1, borderColor: "divider" }}
              >
                <Pager
                  {...paging}
                  count={count}
                  onChange={(change) =>
                    setPaging({ page: 1, limit, ...change })
                  }
                />
              </Box>
            </>
          )
        }
      </QueryState>
    </Section>
  );
}
