import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { spellingOf, TAGS_BY_LIST, type Tag } from "@ronda/documents";
import { useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";

/** Every tag of a Word template, by where it may stand. */
export function TagReference() {
  const t = useTexts();

  return (
    <Stack spacing={3}>
      {Object.entries(TAGS_BY_LIST).map(([list, tags]) => (
        <div key={list}>
          <Typography variant="subtitle1" component="h3" gutterBottom>
            {list === "report"
              ? t("anywhere")
              : t("inside", { section: `{#${list}}` })}
          </Typography>
          <Box component="dl" sx={{ m: 0 }}>
            {list === "report" && (
              <Entry spelling="{form.author}" about={t("formTag")} />
            )}
            <Entries tags={tags} />
          </Box>
        </div>
      ))}
    </Stack>
  );
}

function Entries({ tags }: { tags: Record<string, Tag> }) {
  const language = useLanguage();
  return Object.entries(tags).map(([name, tag]) => (
    <Entry
      key={name}
      spelling={spellingOf(name, tag)}
      about={tag.about[language]}
    />
  ));
}

function Entry({ spelling, about }: { spelling: string; about: string }) {
  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: { md: "26rem 1fr" },
        py: 0.75,
        borderTop: 1,
        borderColor: "divider",
      }}
    >
      <Typography
        component="dt"
        variant="body2"
        sx={{ overflowWrap: "anywhere" }}
      >
        <code>{spelling}</code>
      </Typography>
      <Typography component="dd" variant="body2" color="textSecondary">
        {about}
      </Typography>
    </Box>
  );
}
