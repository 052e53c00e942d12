import Box from "@mui/material/Box";
import MenuItem from "@mui/material/MenuItem";
import Select from "@mui/material/Select";
import { ROLE_LABELS, ROLES, type Role } from "@ronda/domain";
import { SearchField, Toggle, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";

interface CallFiltersProps {
  search: string;
  role: Role | undefined;
  isForTokens: boolean;
  /** Gets parameters of the address. An empty one is dropped. */
  onChange: (change: Record<string, string>) => void;
}

export function CallFilters(props: CallFiltersProps) {
  const { search, role = "", isForTokens, onChange } = props;
  const t = useTexts();
  const language = useLanguage();

  return (
    <Box
      sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1.5 }}
    >
      <Box sx={{ display: "flex", flex: "1 1 320px" }}>
        <SearchField
          label={t("search")}
          value={search}
          onChange={(search) => onChange({ search, area: "" })}
        />
      </Box>
      <Select
        value={role}
        displayEmpty
        inputProps={{ "aria-label": t("role") }}
        onChange={({ target }) => onChange({ role: target.value })}
      >
        <MenuItem value="">{t("anyRole")}</MenuItem>
        {ROLES.map((one) => (
          <MenuItem key={one} value={one}>
            {ROLE_LABELS[one][language]}
          </MenuItem>
        ))}
      </Select>
      <Toggle
        kind="switch"
        label={t("tokensOnly")}
        checked={isForTokens}
        onChange={(isOn) => onChange({ tokens: isOn ? "true" : "" })}
      />
    </Box>
  );
}
