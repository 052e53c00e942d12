import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { useLanguage } from "@ronda/ui";
import { NavLink } from "react-router-dom";
import type { Destination } from "./topics";

interface DestinationLinkProps {
  page: Destination;
  /** Otherwise it is a row of a menu. */
  isCard?: boolean;
}

export function DestinationLink({ page, isCard }: DestinationLinkProps) {
  const language = useLanguage();

  return (
    <Box
      component={NavLink}
      to={page.path}
      sx={{
        display: "flex",
        alignItems: "start",
        gap: 1.75,
        p: isCard ? 2.5 : 1.5,
        border: 1,
        borderColor: isCard ? "divider" : "transparent",
        borderRadius: 1.5,
        bgcolor: isCard ? "background.paper" : undefined,
        color: "text.primary",
        textDecoration: "none",
        transition: "border-color 120ms, background-color 120ms",
        "&:hover, &[aria-current]": isCard
          ? { borderColor: "primary.main" }
          : { bgcolor: "action.hover" },
      }}
    >
      <Box
        component={page.icon}
        sx={{
          boxSizing: "content-box",
          p: 1.25,
          borderRadius: 1.25,
          fontSize: 20,
          bgcolor: "primary.tint",
          color: "primary.ink",
        }}
      />
      <div>
        <Typography variant="h3" component="div">
          {page.title[language]}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {page.summary[language]}
        </Typography>
      </div>
    </Box>
  );
}
