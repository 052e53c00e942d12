import Terms from "@mui/icons-material/GavelRounded";
import Logout from "@mui/icons-material/LogoutRounded";
import Docs from "@mui/icons-material/MenuBookRounded";
import Box from "@mui/material/Box";
import Divider from "@mui/material/Divider";
import MenuItem from "@mui/material/MenuItem";
import MenuList from "@mui/material/MenuList";
import Popover from "@mui/material/Popover";
import Typography from "@mui/material/Typography";
import { isApiError } from "@ronda/api-client";
import { signOut, useUser } from "@ronda/auth";
import { toast } from "@ronda/notifications";
import { PlainText, useLanguage } from "@ronda/ui";
import type { Feature } from "@ronda/views";
import { useState } from "react";
import { Link } from "react-router-dom";
import type { Settings } from "../settings";
import { AccountButton } from "./account-button";
import { entriesFor } from "./menu";
import { useTexts } from "./texts";

const EXTERNAL = [
  ["docs", Docs],
  ["terms", Terms],
] as const;

interface AccountMenuProps {
  features: Feature[];
  links: Settings["links"];
}

export function AccountMenu({ features, links }: AccountMenuProps) {
  const t = useTexts();
  const language = useLanguage();
  const { full_name, email, company, role } = useUser();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);

  return (
    <>
      <AccountButton onClick={(event) => setAnchor(event.currentTarget)} />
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
          onClick={close}
          sx={{
            p: 0.5,
            "& svg": { mr: 1.25, fontSize: 18, color: "text.secondary" },
          }}
        >
          {entriesFor(role, features, "accountMenu").map((entry) => (
            <MenuItem key={entry.path} component={Link} to={entry.path}>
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
                >
                  <Icon />
                  {t(name)}
                </MenuItem>
              ),
          )}
          <MenuItem onClick={logOut}>
            <Logout />
            {t("logOut")}
          </MenuItem>
        </MenuList>
      </Popover>
    </>
  );
}

async function logOut() {
  try {
    await signOut();
  } catch (error) {
    if (!isApiError(error)) throw error;
    toast.error(error.message);
  }
}
