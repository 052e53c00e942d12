import Box from "@mui/material/Box";
import type { Finding } from "@ronda/contract";
import { Section } from "@ronda/ui";
import { ChangeEntry } from "./change-entry";
import { CommentEntry } from "./comment-entry";
import { Composer } from "./composer";
import { useTexts } from "./texts";

const ENTRY = {
  position: "relative",
  display: "grid",
  gridTemplateColumns: "28px minmax(0, 1fr)",
  columnGap: 1.5,
  pb: 2,
  "&:not(:last-of-type)::before": {
    content: '""',
    position: "absolute",
    top: 28,
    bottom: 0,
    left: 13.5,
    borderLeft: 1,
    borderColor: "divider",
  },
};

export function Activity({ finding }: { finding: Finding }) {
  const t = useTexts();

  return (
    <Section title={t("activity")} flush>
      <Box sx={{ p: 2 }}>
        <Box
          component="ol"
          aria-label={t("timeline")}
          sx={{ m: 0, p: 0, listStyle: "none" }}
        >
          {finding.thread.map((entry) => (
            <Box component="li" key={entry._id} sx={ENTRY}>
              {entry.type === "comment" ? (
                <CommentEntry comment={entry} />
              ) : (
                <ChangeEntry change={entry} />
              )}
            </Box>
          ))}
        </Box>
        {finding.allowed_actions.includes("comment") && (
          <Composer finding={finding} />
        )}
      </Box>
    </Section>
  );
}
