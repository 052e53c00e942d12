import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import List from "@mui/material/List";
import ListItem from "@mui/material/ListItem";
import ListItemButton from "@mui/material/ListItemButton";
import { WRITE_UP_CATEGORY_LABELS } from "@ronda/domain";
import {
  PagedList,
  RowTitle,
  SearchField,
  useDialogPaging,
  useLanguage,
} from "@ronda/ui";
import { useEffect, useRef, useState } from "react";
import { useWriteUps } from "./endpoints";
import { useTexts } from "./texts";
import { SuggestedSeverity, weaknessCaption } from "./write-up-facts";

/** Kept by the picker, so that coming back from a preview finds the same page. */
export function useWriteUpSearch() {
  const paging = useDialogPaging();
  const [search, setSearch] = useState("");

  function find(text: string) {
    setSearch(text);
    paging.update({ page: 1 });
  }

  return { paging, search, find };
}

export function WriteUpChoices(
  props: ReturnType<typeof useWriteUpSearch> & {
    onChoose: (id: string) => void;
  },
) {
  const { paging, search, find, onChoose } = props;
  const t = useTexts();
  const language = useLanguage();
  const { page, limit } = paging;
  const query = useWriteUps({ query: { page, limit, search } });
  const field = useRef<HTMLDivElement>(null);
  useEffect(() => field.current?.querySelector("input")?.focus(), []);

  return (
    <>
      <div ref={field}>
        <SearchField label={t("search")} value={search} onChange={find} />
      </div>
      <PagedList
        list={{ ...paging, isNarrowed: search !== "", widen: () => find("") }}
        query={query}
        empty={{ title: t("none"), description: t("noneHint") }}
      >
        {(data) => (
          <Card>
            <List disablePadding aria-label={t("writeUps")}>
              {data.writeup.map((row, index) => (
                <ListItem
                  key={row._id}
                  disablePadding
                  divider={index < data.writeup.length - 1}
                >
                  <ListItemButton
                    onClick={() => onChoose(row._id)}
                    sx={{ gap: 2, borderRadius: 0 }}
                  >
                    <Box sx={{ flex: 1, minWidth: 0 }}>
                      <RowTitle
                        title={row.title}
                        caption={`${WRITE_UP_CATEGORY_LABELS[row.category][language]} · ${weaknessCaption(row.weakness, language)}`}
                      />
                    </Box>
                    <SuggestedSeverity writeUp={row} />
                  </ListItemButton>
                </ListItem>
              ))}
            </List>
          </Card>
        )}
      </PagedList>
    </>
  );
}
