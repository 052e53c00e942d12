import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { InlineError, Section } from "@ronda/ui";
import { useState, type ReactNode } from "react";
import { useTexts } from "./texts";

const ROW = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: 1.5,
  px: 2,
  py: 1.5,
  "& + &": { borderTop: 1, borderColor: "divider" },
};

interface SuggestionsProps<Row> {
  title: string;
  description: string;
  query: { isError: boolean; refetch: () => unknown };
  all: Row[] | undefined;
  children: (row: Row, index: number) => ReactNode;
}

/** The likeliest, with the rest folded. Most findings have none. */
export function Suggestions<Row extends { _id: string }>(
  props: SuggestionsProps<Row>,
) {
  const { title, description, query, all, children } = props;
  const t = useTexts();
  const [showsAll, setShowsAll] = useState(false);

  // Silence would read as "no duplicates".
  if (!all && query.isError) {
    return (
      <Section title={title}>
        <InlineError onRetry={query.refetch} />
      </Section>
    );
  }
  if (!all?.length) return null;

  return (
    <Section
      flush
      title={title}
      description={description}
      actions={
        all.length > 1 && (
          <Button
            size="small"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? t("fewer") : t("more", { count: all.length - 1 })}
          </Button>
        )
      }
    >
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: "none" }}>
        {(showsAll ? all : all.slice(0, 1)).map((row, index) => (
          <Box component="li" key={row._id} sx={ROW}>
            {children(row, index)}
          </Box>
        ))}
      </Box>
    </Section>
  );
}
