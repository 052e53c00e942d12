import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import type { CompanyRole } from "@ronda/contract";
import {
  QueryState,
  ResponsiveTable,
  RowsSkeleton,
  RowTitle,
  Tag,
  type Column,
} from "@ronda/ui";
import { useRoles } from "../endpoints";
import { GrantTags } from "../grant-tags";
import { RoleActions } from "./role-actions";
import { RoleHolders } from "./role-holders";
import { useTexts } from "./texts";

export function RolesTab() {
  const t = useTexts();
  const query = useRoles();
  const columns = useColumns(query.data?.role ?? []);

  return (
    <div>
      <Card>
        <QueryState query={query} skeleton={<RowsSkeleton rows={3} />}>
          {({ role }) => (
            <ResponsiveTable
              label={t("roles")}
              columns={columns}
              rows={role}
              rowKey={(row) => row._id}
            />
          )}
        </QueryState>
      </Card>
      <Typography variant="body2" color="textSecondary" sx={{ mt: 2 }}>
        {t("limits")}
      </Typography>
    </div>
  );
}

function useColumns(rows: CompanyRole[]): Column<CompanyRole>[] {
  const t = useTexts();
  const actions: Column<CompanyRole> = {
    id: "actions",
    header: t("actions"),
    align: "right",
    onCard: "last",
    cell: (role) => <RoleActions role={role} />,
  };
  const hasActions = rows.some((role) =>
    role.allowed_actions.some((action) => action !== "assign"),
  );

  return [
    {
      id: "name",
      header: t("role"),
      cell: ({ name, built_in, permissions }) => (
        <Box sx={{ display: "grid", gap: 1, py: { sm: 0.5 } }}>
          <RowTitle title={name} caption={built_in ? t(built_in) : undefined} />
          <GrantTags grants={permissions} />
        </Box>
      ),
    },
    {
      id: "kind",
      header: t("kind"),
      cell: ({ built_in }) => (
        <Tag dot tone={built_in ? "neutral" : "primary"}>
          {t(built_in ? "builtIn" : "custom")}
        </Tag>
      ),
    },
    {
      id: "members",
      header: t("members"),
      cell: (role) => <RoleHolders role={role} />,
    },
    ...(hasActions ? [actions] : []),
  ];
}
