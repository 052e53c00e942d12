import More from "@mui/icons-material/MoreHorizRounded";
import IconButton from "@mui/material/IconButton";
import Menu from "@mui/material/Menu";
import MenuItem from "@mui/material/MenuItem";
import type { AccountAction, StaffMember } from "@ronda/contract";
import { useIsPhone } from "@ronda/ui";
import { useState } from "react";
import { ACCESS_ACTIONS, AccountDialog } from "../../accounts/account-dialog";
import { useTexts as useAccountTexts } from "../../accounts/texts";
import { RemoveDialog, RoleDialog } from "./member-dialogs";
import type { StaffRole } from "./role-field";
import { useTexts } from "./texts";

const MILDEST_FIRST = ["change_role", ...ACCESS_ACTIONS, "remove"] as const;

export function StaffActions(props: {
  member: StaffMember;
  roles: StaffRole[];
}) {
  const { member, roles } = props;
  const t = useTexts();
  const accountText = useAccountTexts();
  const isPhone = useIsPhone();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [asked, ask] = useState<AccountAction>();
  const offered = MILDEST_FIRST.filter((action) =>
    member.allowed_actions.includes(action),
  );
  const onClose = () => ask(undefined);
  if (offered.length === 0) return null;

  function dialogOf(action: AccountAction) {
    if (action === "change_role") {
      return <RoleDialog member={member} roles={roles} onClose={onClose} />;
    }
    if (action === "remove") {
      return <RemoveDialog member={member} onClose={onClose} />;
    }
    return <AccountDialog account={member} action={action} onClose={onClose} />;
  }

  return (
    <>
      <IconButton
        size="small"
        aria-label={t("actionsFor", { name: member.full_name })}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
        // On a phone's card, it goes in the corner.
        sx={isPhone ? { position: "absolute", top: 16, right: 8 } : undefined}
      >
        <More fontSize="small" />
      </IconButton>
      <Menu anchorEl={anchor} open={!!anchor} onClose={() => setAnchor(null)}>
        {offered.map((action) => (
          <MenuItem
            key={action}
            onClick={() => {
              setAnchor(null);
              ask(action);
            }}
            sx={{ color: action === "remove" ? "error.main" : undefined }}
          >
            {action === "change_role" || action === "remove"
              ? t(action)
              : accountText(action)}
          </MenuItem>
        ))}
      </Menu>
      {asked && dialogOf(asked)}
    </>
  );
}
