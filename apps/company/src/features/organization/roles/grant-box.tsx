import { useUser } from "@ronda/auth";
import {
  covers,
  EXACT_PERMISSIONS,
  grantLabel,
  grantOf,
  isGranted,
  type Grant,
  type GrantName,
} from "@ronda/domain";
import { Toggle, useLanguage } from "@ronda/ui";
import { isImplied, lackingFor, without } from "./grant-choices";
import { useTexts } from "./texts";

interface GrantBoxProps {
  name: GrantName;
  label: string;
  note?: string;
  grants: Grant[];
  onChange: (grants: Grant[]) => void;
}

/** Locked while a wildcard includes it, and for a reader who does not hold it. */
export function GrantBox({
  name,
  label,
  note,
  grants,
  onChange,
}: GrantBoxProps) {
  const t = useTexts();
  const language = useLanguage();
  const isHeld = covers(useUser().permissions, [grantOf(name)]);
  const lacking = lackingFor(grants, name);
  const notes = [
    note,
    EXACT_PERMISSIONS.some((exact) => exact === name) && t("exact"),
    lacking && t("lacking", { name: grantLabel(lacking)[language] }),
  ];

  return (
    <Toggle
      kind="checkbox"
      label={label}
      helperText={notes.filter(Boolean).join(" ")}
      checked={isGranted(grants, name)}
      disabled={!isHeld || isImplied(grants, name)}
      onChange={(isOn) =>
        onChange(isOn ? [...grants, grantOf(name)] : without(grants, name))
      }
    />
  );
}
