import Add from "@mui/icons-material/AddRounded";
import Inventory from "@mui/icons-material/DnsOutlined";
import Button from "@mui/material/Button";
import { MAX_PAGE_SIZE, type Asset, type Project } from "@ronda/contract";
import { MAX_SCOPES } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { DataTable, RowActions, useListState, type Column } from "@ronda/ui";
import { AssetPickerDialog, useLeadingAssetColumns } from "@ronda/views";
import { useState } from "react";
import { useAddAssets, useProjectAssets, useRemoveAssets } from "./endpoints";
import { useTexts } from "./texts";

export function ProjectAssets({ project }: { project: Project }) {
  const t = useTexts();
  const [isPicking, setPicking] = useState(false);
  const { _id: id } = project;
  const mayManage = project.allowed_actions.includes("manage_assets");
  const list = useListState({
    filters: [],
    sorts: [{ field: "name", label: t("asset"), ascendingFirst: true }],
    defaultSort: "name",
  });
  const { page, limit, sort, search } = list;
  const query = useProjectAssets({
    params: { id },
    query: { page, limit, sort, search },
  });

  const columns = useLeadingAssetColumns();
  const removal: Column<Asset> = {
    id: "actions",
    header: t("actions"),
    align: "right",
    onCard: "last",
    cell: (asset) => <Remove project={id} asset={asset} />,
  };

  return (
    <>
      <DataTable
        list={list}
        query={query}
        label={t("assets")}
        searchLabel={t("searchAssets")}
        columns={mayManage ? [...columns, removal] : columns}
        rows={(data) => data.asset}
        actions={
          mayManage && (
            <Button
              variant="outlined"
              startIcon={<Add />}
              onClick={() => setPicking(true)}
            >
              {t("addAssets")}
            </Button>
          )
        }
        empty={{
          icon: <Inventory />,
          title: t("noAssets"),
          description: t("noAssetsHint"),
        }}
      />
      {isPicking && <Picker project={id} onClose={() => setPicking(false)} />}
    </>
  );
}

function Picker(props: { project: string; onClose: () => void }) {
  const t = useTexts();
  const params = { id: props.project };
  const [add] = useAddAssets();
  // Any past these can be picked again, which changes nothing.
  const { data } = useProjectAssets({
    params,
    query: { limit: MAX_PAGE_SIZE },
  });

  return (
    <AssetPickerDialog
      open
      listed={data?.asset ?? []}
      room={MAX_SCOPES}
      emptyHint={t("emptyInventory")}
      onPick={(assets) =>
        add({ params, body: { assets: assets.map(({ _id }) => _id) } })
      }
      onClose={props.onClose}
    />
  );
}

function Remove({ project, asset }: { project: string; asset: Asset }) {
  const t = useTexts();
  const [send, { isLoading: loading }] = useRemoveAssets();

  async function onClick() {
    const body = { assets: [asset._id] };
    const { error } = await send({ params: { id: project }, body });
    if (!error) toast.success(t("removed"));
  }

  return (
    <RowActions
      subject={asset.name}
      actions={[{ label: t("remove"), onClick, loading }]}
    />
  );
}
