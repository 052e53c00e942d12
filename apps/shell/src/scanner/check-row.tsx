import Passed from "@mui/icons-material/CheckCircleRounded";
import Failed from "@mui/icons-material/ErrorRounded";
import Expand from "@mui/icons-material/ExpandMoreRounded";
import Advice from "@mui/icons-material/InfoOutlined";
import Skipped from "@mui/icons-material/RemoveCircleOutlineRounded";
import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { GradedCheck } from "@ronda/contract";
import { PlainText, Tag, useLanguage } from "@ronda/ui";
import { IssueDetails } from "./issue-details";
import { useTexts } from "./texts";

const ROW = { display: "flex", gap: 1.5, px: 2, py: 1.5 };

export function CheckRow({ check }: { check: GradedCheck }) {
  const t = useTexts();
  const language = useLanguage();
  const { issues, penalty, praise } = check;
  const titles = issues.map(({ title }) => title[language]).join(" · ");
  const heading = (
    <>
      <Mark check={check} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle1" component="h3">
          {check.name[language]}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          <PlainText lines={3}>
            {titles || (praise?.[language] ?? t("skippedHint"))}
          </PlainText>
        </Typography>
      </Box>
    </>
  );

  return (
    <Box
      component="li"
      sx={{ "& + &": { borderTop: 1, borderColor: "divider" } }}
    >
      {issues.length ? (
        <Box
          component="details"
          sx={{ "&[open] > summary > svg:last-child": { rotate: "180deg" } }}
        >
          <Box
            component="summary"
            sx={{
              ...ROW,
              cursor: "pointer",
              "&:focus-visible": { outlineOffset: -2 },
              "&:hover": { bgcolor: "action.hover" },
              "&::-webkit-details-marker": { display: "none" },
            }}
          >
            {heading}
            <Tag tone={penalty ? "error" : "neutral"}>
              {penalty ? t("penalty", { points: penalty }) : t("noPenalty")}
            </Tag>
            <Expand color="action" />
          </Box>
          {issues.map((issue) => (
            <IssueDetails key={issue.title.en} issue={issue} />
          ))}
        </Box>
      ) : (
        <Box sx={ROW}>{heading}</Box>
      )}
    </Box>
  );
}

function Mark({ check: { status, penalty } }: { check: GradedCheck }) {
  const titleAccess = useTexts()(status);
  if (status === "passed")
    return <Passed color="success" titleAccess={titleAccess} />;
  if (status === "skipped")
    return <Skipped color="action" titleAccess={titleAccess} />;
  if (!penalty) return <Advice color="action" titleAccess={titleAccess} />;
  return <Failed color="error" titleAccess={titleAccess} />;
}
