import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import { useId, type ReactNode } from "react";

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** Lets a table or a list reach the card's edges. */
  flush?: boolean;
  children: ReactNode;
}

/** A titled card, which is also a named landmark. */
export function Section(props: SectionProps) {
  const { title, description, actions, flush = false, children } = props;
  const titleId = useId();

  return (
    <Card
      component="section"
      aria-labelledby={titleId}
      sx={{ minWidth: 0, overflow: "clip" }}
    >
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "center",
          gap: "8px 16px",
          p: 2,
          pb: 1.5,
        }}
      >
        <Box sx={{ flex: "1 1 140px", minWidth: 0 }}>
          <Typography id={titleId} variant="h3" component="h2">
            {title}
          </Typography>
          {description && (
            <Typography variant="body2" component="div" color="textSecondary">
              {description}
            </Typography>
          )}
        </Box>
        {actions}
      </Box>
      <Box
        sx={flush ? { borderTop: 1, borderColor: "divider" } : { p: 2, pt: 0 }}
      >
        {children}
      </Box>
    </Card>
  );
}
