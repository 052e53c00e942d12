import Terms from "@mui/icons-material/GavelRounded";
import Logout from "@mui/icons-material/LogoutRounded";
import Docs from "@mui/icons-material/MenuBookRounded";
import Box from "@mui/material/Box";
import Divider from "@mui/material/Divider";
import MenuItem from "@mui/material/MenuItem";
import MenuList from "@mui/material/MenuList";
import Popover from "@mui/material/Popover";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import { PlainText, useLanguage } from "@ronda/ui";
import type { Feature } from "@ronda/views";
import { use, useState } from "react";
import { Link } from "react-router-dom";
import { SiteContext } from "../site/site-context";
import { AccountButton } from "./account-button";
import { entriesFor } from "./menu";
import { MenuPreferences } from "./menu-preferences";
import { useTexts } from "./texts";
import { useLogOut } from "./use-log-out";
import type { SidebarState } from "./use-sidebar";

const EXTERNAL = [
  ["docs", Docs],
  ["terms", Terms],
] as const;

interface AccountMenuProps {
  features: Feature[];
  sidebar: SidebarState;
}

export function AccountMenu({ features, sidebar }: AccountMenuProps) {
  const t = useTexts();
  const language = useLanguage();
  const { links } = use(SiteContext);
  const user = useUser();
  const { full_name, email, company } = user;
  const entries = entriesFor(user, features, "accountMenu");
  const hasLinks = entries.length > 0 || Boolean(links.docs ?? links.terms);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);
  const { logOut, dialog } = useLogOut();

  return (
    <>
      <AccountButton onClick={(event) => setAnchor(event.currentTarget)} />
      {dialog}
      <Popover
        anchorEl={anchor}
        open={anchor !== null}
        onClose={close}
        anchorOrigin={{ vertical: "bottom", horizontal: "right" }}
        transformOrigin={{ vertical: "top", horizontal: "right" }}
        slotProps={{ paper: { sx: { width: 260, mt: 0.5 } } }}
      >
        <Box sx={{ px: 1.75, py: 1.5 }}>
          <Typography variant="subtitle1">
            <PlainText>{full_name}</PlainText>
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {company && <PlainText lines={2}>{company.name}</PlainText>}
            <PlainText lines={2}>{email}</PlainText>
          </Typography>
        </Box>
        <Divider />
        <MenuList
          autoFocusItem
          aria-label={t("accountMenu")}
          sx={{
            p: 0.5,
            "& [role^=menuitem]": { gap: 1.25 },
            "& svg": { fontSize: 18, color: "text.secondary" },
            "& .MuiDivider-root.MuiDivider-root": { m: "4px -4px" },
          }}
        >
          {entries.map((entry) => (
            <MenuItem
              key={entry.path}
              component={Link}
              to={entry.path}
              onClick={close}
            >
              <entry.icon />
              {entry.title[language]}
            </MenuItem>
          ))}
          {EXTERNAL.map(
            ([name, Icon]) =>
              links[name] && (
                <MenuItem
                  key={name}
                  component="a"
                  href={links[name]}
                  target="_blank"
                  rel="noreferrer"
                  onClick={close}
                >
                  <Icon />
                  {t(name)}
                </MenuItem>
              ),
          )}
          {hasLinks && <Divider component="li" />}
          <MenuPreferences sidebar={sidebar} />
          <MenuItem
            onClick={() => {
              close();
              void logOut(user);
            }}
          >
            <Logout />
            {t("logOut")}
          </MenuItem>
        </MenuList>
      </Popover>
    </>
  );
}
