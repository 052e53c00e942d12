import facebook from "@mui/icons-material/Facebook";
import github from "@mui/icons-material/GitHub";
import instagram from "@mui/icons-material/Instagram";
import linkedin from "@mui/icons-material/LinkedIn";
import x from "@mui/icons-material/X";
import youtube from "@mui/icons-material/YouTube";
import Box from "@mui/material/Box";
import IconButton from "@mui/material/IconButton";
import { SITE_LINK_LABELS, SOCIAL_NETWORKS } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { use } from "react";
import { SiteContext } from "./site-context";

const ICONS = { facebook, github, instagram, linkedin, x, youtube };

export function SocialLinks() {
  const language = useLanguage();
  const { links } = use(SiteContext);

  return (
    <Box sx={{ display: "flex", flexWrap: "wrap", ml: -1 }}>
      {SOCIAL_NETWORKS.map((network) => {
        const [Icon, href] = [ICONS[network], links[network]];
        return (
          href && (
            <IconButton
              key={network}
              href={href}
              target="_blank"
              rel="noreferrer"
              aria-label={SITE_LINK_LABELS[network][language]}
            >
              <Icon fontSize="small" />
            </IconButton>
          )
        );
      })}
    </Box>
  );
}
