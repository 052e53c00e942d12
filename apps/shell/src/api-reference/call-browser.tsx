import SearchOff from "@mui/icons-material/SearchOffRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { ROLES } from "@ronda/domain";
import { EmptyState, Section, useLanguage } from "@ronda/ui";
import { useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { AreaMenu, AREAS } from "./area-menu";
import { CallFilters } from "./call-filters";
import { CallRow } from "./call-row";
import { matching, type Call } from "./document";
import { useTexts } from "./texts";

/** Of a search's results, which come with each pause in typing. */
const SHOWN_AT_FIRST = 50;

/** One area at a time, or a search of them all. The address holds the choice and the open call. */
export function CallBrowser({ calls }: { calls: Call[] }) {
  const t = useTexts();
  const language = useLanguage();
  const navigate = useNavigate();
  const address = useLocation();
  const [wholeSearch, setWholeSearch] = useState<string>();
  const query = new URLSearchParams(address.search);
  const search = query.get("search") ?? "";
  const role = ROLES.find((one) => one === query.get("role"));
  const isForTokens = query.has("tokens");
  const open = calls.find(({ id }) => `#${id}` === address.hash);

  const found = matching(calls, search).filter(
    (call) =>
      (!role || call.isOpen || call.roles.includes(role)) &&
      (!isForTokens || call.scopes.length > 0),
  );
  const named =
    query.get("area") ?? (search ? undefined : (open?.area ?? AREAS[0]?.en));
  const area = AREAS.find(({ en }) => en === named);
  const listed = found.filter((call) => !area || call.area === area.en);
  const isWhole =
    area ||
    wholeSearch === search ||
    (open && listed.indexOf(open) >= SHOWN_AT_FIRST);
  const shown = isWhole ? listed : listed.slice(0, SHOWN_AT_FIRST);

  function queryWith(change: Record<string, string>) {
    const all = {
      ...Object.fromEntries(query),
      area: area?.en ?? "",
      ...change,
    };
    return String(
      new URLSearchParams(Object.entries(all).filter(([, value]) => value)),
    );
  }

  return (
    <>
      <CallFilters
        {...{ search, role, isForTokens }}
        onChange={(change) =>
          navigate({ search: queryWith(change) }, { replace: true })
        }
      />
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: {
            xs: "minmax(0, 1fr)",
            md: "220px minmax(0, 1fr)",
          },
          alignItems: "start",
          gap: 3,
        }}
      >
        <AreaMenu
          calls={found}
          current={area?.en}
          searchFor={(area) => queryWith({ area })}
        />
        <Section
          flush
          title={area?.[language] ?? t("results")}
          description={
            <span role="status">{t("calls", { count: listed.length })}</span>
          }
        >
          {listed.length === 0 && (
            <EmptyState
              icon={<SearchOff />}
              title={t("nothing")}
              description={t("nothingText")}
            />
          )}
          <Box component="ul" sx={{ m: 0, p: 0, listStyle: "none" }}>
            {shown.map((call) => (
              <CallRow
                key={call.id}
                call={call}
                isOpen={call === open}
                search={queryWith({})}
              />
            ))}
          </Box>
          {shown.length < listed.length && (
            <Button onClick={() => setWholeSearch(search)} sx={{ m: 1 }}>
              {t("showAll")}
            </Button>
          )}
        </Section>
      </Box>
    </>
  );
}
