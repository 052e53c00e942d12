import Skeleton from "@mui/material/Skeleton";
import { FormSelect, QueryState } from "@ronda/ui";
import { useWatch } from "react-hook-form";
import { useRoles } from "../endpoints";
import { GrantTags } from "../grant-tags";
import { useTexts } from "./texts";

/** The roles that the reader may give, and what the chosen one grants. */
export function RoleField() {
  const t = useTexts();
  const id = useWatch<{ role: string }, "role">({ name: "role" });

  return (
    <QueryState inline query={useRoles()} skeleton={<Skeleton height={64} />}>
      {({ role: roles }) => (
        <>
          <FormSelect
            name="role"
            label={t("role")}
            required
            options={roles
              .filter(
                (role) =>
                  role.allowed_actions.includes("assign") || role._id === id,
              )
              .map(({ _id, name }) => ({ value: _id, label: name }))}
          />
          <GrantTags
            grants={roles.find((role) => role._id === id)?.permissions ?? []}
          />
        </>
      )}
    </QueryState>
  );
}
