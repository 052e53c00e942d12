import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { PlainText, SeverityTag } from "@ronda/ui";
import type { MouseEvent } from "react";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";
import type { Option, Section } from "./use-sections";

export const RESULTS_ID = "search-results";

interface Choosing {
  active?: Option;
  onPoint: (option: Option) => void;
  onOpen: () => void;
}

export function Results({
  sections,
  ...choosing
}: Choosing & { sections: Section[] }) {
  const t = useTexts();

  return (
    <Box
      id={RESULTS_ID}
      role="listbox"
      aria-label={t("results")}
      hidden={sections.length === 0}
      // The focus stays in the field, so that typing goes on after a click.
      onMouseDown={(event) => event.preventDefault()}
      sx={{ p: 1, pt: 0, overflowY: "auto", scrollPaddingBlock: "40px 8px" }}
    >
      {sections.map(({ name, title, options }) => (
        <div key={name} role="group" aria-label={title}>
          <Typography
            aria-hidden
            variant="caption"
            component="div"
            color="textSecondary"
            sx={{ px: 1.25, pt: 1.5, pb: 0.5, fontWeight: 600 }}
          >
            {title}
          </Typography>
          {options.map((option) => (
            <Result key={option.id} option={option} {...choosing} />
          ))}
        </div>
      ))}
    </Box>
  );
}

function Result({
  option,
  active,
  onPoint,
  onOpen,
}: Choosing & { option: Option }) {
  const { id, path, title, aside, details = [], severity, isSeeAll } = option;
  // With a modifier it opens elsewhere, and there may be more to open.
  const closeIfHere = ({ ctrlKey, metaKey, shiftKey }: MouseEvent) => {
    if (!ctrlKey && !metaKey && !shiftKey) onOpen();
  };

  return (
    <Box
      component={Link}
      to={path}
      id={id}
      role="option"
      aria-selected={id === active?.id}
      tabIndex={-1}
      onMouseMove={() => onPoint(option)}
      onClick={closeIfHere}
      sx={{
        display: "flex",
        alignItems: "center",
        gap: 1.5,
        minHeight: 40,
        px: 1.25,
        py: 0.75,
        borderRadius: 1,
        color: isSeeAll ? "primary.ink" : "text.primary",
        textDecoration: "none",
        "& > svg": {
          fontSize: 18,
          color: isSeeAll ? "inherit" : "text.secondary",
        },
        "&[aria-selected=true]": {
          bgcolor: "primary.tint",
          outline: "1px solid",
          outlineColor: "primary.ink",
          outlineOffset: -1,
        },
      }}
    >
      <option.icon />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="body2" sx={{ fontWeight: 500 }}>
          <PlainText lines={2}>{title}</PlainText>
        </Typography>
        {details.length > 0 && (
          <Typography variant="caption" component="p" color="textSecondary">
            <PlainText lines={1}>{details.join(" · ")}</PlainText>
          </Typography>
        )}
      </Box>
      {aside && (
        <Typography variant="caption" color="textSecondary">
          {aside}
        </Typography>
      )}
      {severity && <SeverityTag severity={severity} />}
    </Box>
  );
}
