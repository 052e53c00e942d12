import Expand from "@mui/icons-material/ExpandMoreRounded";
import Accordion from "@mui/material/Accordion";
import AccordionDetails from "@mui/material/AccordionDetails";
import AccordionSummary from "@mui/material/AccordionSummary";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import type { demoMailbox, ResponseOf } from "@ronda/contract";
import { DateTime, PlainText, UserAvatar } from "@ronda/ui";
import { useId, useState } from "react";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

interface MessageProps {
  mail: ResponseOf<typeof demoMailbox>["mail"][number];
  /** It opens by itself, and stays open when a newer one arrives. */
  isNewest: boolean;
}

export function Message({ mail, isNewest }: MessageProps) {
  const t = useTexts();
  const id = useId();
  const [isOpen, setOpen] = useState(isNewest);
  const [wasNewest, setWasNewest] = useState(isNewest);
  if (isNewest && !wasNewest) {
    setWasNewest(true);
    setOpen(true);
  }

  return (
    <Accordion
      expanded={isOpen}
      onChange={() => setOpen(!isOpen)}
      disableGutters
      square
      elevation={0}
      slotProps={{
        heading: { component: "h2" },
        transition: { unmountOnExit: true },
      }}
      sx={{
        "&::before": { display: "none" },
        "& + &": { borderTop: 1, borderColor: "divider" },
      }}
    >
      <AccordionSummary
        id={id}
        expandIcon={<Expand fontSize="small" />}
        slotProps={{
          content: { sx: { alignItems: "center", gap: 1.5, minWidth: 0 } },
        }}
        sx={{ gap: 1, "&.Mui-focusVisible": { outlineOffset: -2 } }}
      >
        <UserAvatar name={mail.to} />
        <Box component="span" sx={{ display: "grid", flex: 1, minWidth: 0 }}>
          <Typography variant="subtitle1" component="span">
            <PlainText>{mail.subject}</PlainText>
          </Typography>
          <Typography variant="body2" component="span" color="textSecondary">
            <PlainText>{t("to", { address: mail.to })}</PlainText>
            {" · "}
            <DateTime value={mail.created_at} format="relative" />
          </Typography>
        </Box>
      </AccordionSummary>
      <AccordionDetails
        sx={{
          display: "grid",
          justifyItems: "start",
          gap: 1.5,
          pl: { sm: 7.5 },
          pb: 3,
        }}
      >
        {mail.paragraphs.map((paragraph, index) => (
          <Typography key={index}>
            <PlainText>{paragraph}</PlainText>
          </Typography>
        ))}
        {mail.action && (
          <Button component={Link} to={mail.action.path} variant="contained">
            {mail.action.label}
          </Button>
        )}
      </AccordionDetails>
    </Accordion>
  );
}
