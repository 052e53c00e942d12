import Arrow from "@mui/icons-material/ArrowForwardRounded";
import { useUser } from "@ronda/auth";
import type { ResponseOf, SearchHit, searchRecords } from "@ronda/contract";
import { audienceOf, type Severity } from "@ronda/domain";
import { listPath, useLanguage } from "@ronda/ui";
import type { Feature } from "@ronda/views";
import type { ComponentType } from "react";
import { entriesFor } from "../layout/menu";
import { KINDS } from "./kinds";
import { matchingPages } from "./matching-pages";
import { useTexts } from "./texts";

export interface Option {
  /** Unique, and fit to be an element's id. */
  id: string;
  path: string;
  icon: ComponentType;
  title: string;
  /** Beside the title. */
  aside?: string;
  /** Under it. */
  details?: string[];
  severity?: Severity | null;
  isSeeAll?: boolean;
}

export interface Section {
  name: string;
  title: string;
  options: Option[];
}

const optionOf = ({ _id, kind, ...hit }: SearchHit): Option => ({
  ...hit,
  id: `search-${kind}-${_id}`,
  icon: KINDS[kind].icon,
});

/** A referenced record, then pages, then each kind of record. None is empty. */
export function useSections(
  features: Feature[],
  text: string,
  found?: ResponseOf<typeof searchRecords>,
): Section[] {
  const t = useTexts();
  const language = useLanguage();
  const user = useUser();
  const entries = [
    ...entriesFor(user, features, "menu"),
    ...entriesFor(user, features, "accountMenu"),
  ];
  const pages = matchingPages(entries, text).map(
    ({ path, icon, title, group }) => ({
      id: `search-page-${path}`,
      path,
      icon,
      title: title[language],
      aside: group?.[language],
    }),
  );
  const kinds = (found?.group ?? []).map(({ kind, hit }) => {
    const title = KINDS[kind].title[language];
    const list = KINDS[kind].lists?.[audienceOf(user.role)];
    const options = hit.map(optionOf);
    if (list) {
      options.push({
        id: `search-${kind}-all`,
        path: listPath(list, { ...KINDS[kind].widened, search: [text] }),
        icon: Arrow,
        title: t("seeAll", { list: title }),
        isSeeAll: true,
      });
    }
    return { name: kind, title, options };
  });
  const referenced = found?.referenced ? [optionOf(found.referenced)] : [];

  return [
    { name: "referenced", title: t("referenced"), options: referenced },
    { name: "pages", title: t("pages"), options: pages },
    ...kinds,
  ].filter(({ options }) => options.length > 0);
}
