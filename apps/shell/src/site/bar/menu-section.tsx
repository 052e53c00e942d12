import Chevron from "@mui/icons-material/ExpandMoreRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { FULL_HEIGHT, TOP_BAR_HEIGHT } from "../../layout/measures";
import { DestinationLink } from "../destination-link";
import type { SiteSection } from "../sections";
import { useTexts } from "../texts";

/** Hangs from the bar, across the page. */
export const SHEET = {
  position: "absolute",
  inset: "100% 0 auto",
  maxHeight: `calc(${FULL_HEIGHT} - ${TOP_BAR_HEIGHT}px)`,
  mt: "1px",
  overflowY: "auto",
  overscrollBehavior: "contain",
  borderBottom: 1,
  borderColor: "divider",
  bgcolor: "background.paper",
} as const;

interface MenuSectionProps {
  section: SiteSection;
  isOpen: boolean;
  onToggle: () => void;
}

/** Its links follow its button in the page, so Tab goes straight into them. */
export function MenuSection({ section, isOpen, onToggle }: MenuSectionProps) {
  const t = useTexts();

  return (
    <div>
      <Button
        color="inherit"
        aria-expanded={isOpen}
        onClick={onToggle}
        endIcon={<Chevron sx={{ rotate: isOpen ? "180deg" : "0deg" }} />}
        sx={{
          justifyContent: "space-between",
          width: { xs: "100%", md: "auto" },
          minHeight: { xs: 48, md: 36 },
          px: 1.5,
          color: isOpen ? "primary.main" : undefined,
          "& .MuiButton-endIcon": { ml: 0.25 },
        }}
      >
        {t(section.name)}
      </Button>
      {isOpen && (
        <Box sx={({ breakpoints }) => ({ [breakpoints.up("md")]: SHEET })}>
          <Box
            sx={{
              display: "flex",
              gap: 4,
              maxWidth: 1200,
              mx: "auto",
              p: { md: 4 },
            }}
          >
            <Box
              sx={{ display: { xs: "none", md: "block" }, width: 220, pt: 1.5 }}
            >
              <Typography variant="h2" component="p">
                {t(section.name)}
              </Typography>
              <Typography color="textSecondary">
                {t(`${section.name}.hint`)}
              </Typography>
            </Box>
            <Box
              sx={{
                flex: 1,
                display: "grid",
                gridTemplateColumns: { sm: "1fr 1fr" },
                gap: { sm: 1 },
              }}
            >
              {section.pages.map((page) => (
                <DestinationLink key={page.path} page={page} />
              ))}
            </Box>
          </Box>
        </Box>
      )}
    </div>
  );
}
