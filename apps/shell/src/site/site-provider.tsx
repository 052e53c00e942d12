import type { Site } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { renamePlatform, usePlatformName } from "@ronda/ui";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import type { Settings } from "../settings";
import { useConfig } from "../sign-in/endpoints";
import { DEFAULT_LOGO, DEFAULT_SITE, SiteContext } from "./site-context";

interface SiteProviderProps {
  /** From `config.json`. Each stands unless the settings have their own. */
  links: Settings["links"];
  children: ReactNode;
}

/** Shows nothing until the API has answered or failed, so no other name flashes by. */
export function SiteProvider({ links, children }: SiteProviderProps) {
  const { data, isError } = useConfig();
  const nameInTexts = usePlatformName();
  // Kept here, since signing in or out empties the cache.
  const [shown, setShown] = useState<Site>();
  const answer = data?.site ?? (isError && !shown ? DEFAULT_SITE : undefined);
  const latest = useMemo(
    () => answer && complete(answer, links),
    [answer, links],
  );
  if (latest !== shown && latest?.name === nameInTexts) setShown(latest);

  useEffect(() => {
    if (!latest) return;
    renamePlatform(latest.name);
    document
      .querySelector("link[rel=icon]")
      ?.setAttribute("href", latest.logo_url ?? DEFAULT_LOGO);
  }, [latest]);

  return shown && <SiteContext value={shown}>{children}</SiteContext>;
}

function complete(site: Site, { docs, terms }: Settings["links"]): Site {
  return {
    ...site,
    name: visibleText(site.name),
    links: {
      docs: docs ?? undefined,
      terms: terms ?? undefined,
      ...site.links,
    },
  };
}
