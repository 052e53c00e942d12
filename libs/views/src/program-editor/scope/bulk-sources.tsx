import Inventory from "@mui/icons-material/Inventory2Outlined";
import Upload from "@mui/icons-material/UploadFileOutlined";
import Button from "@mui/material/Button";
import { useUser } from "@ronda/auth";
import type { Asset } from "@ronda/contract";
import { PLAIN_SCOPE } from "@ronda/domain";
import { useState } from "react";
import { AssetPickerDialog, ScopeImportDialog } from "../../assets";
import { useTexts } from "./texts";
import { useAssetLists } from "./use-asset-lists";

interface BulkSourcesProps {
  withPrices: boolean;
  company?: string;
  mostScopes?: number;
}

/** The two ways to list many assets at once. */
export function BulkSources({
  withPrices,
  company,
  mostScopes,
}: BulkSourcesProps) {
  const t = useTexts();
  const lists = useAssetLists(mostScopes);
  const hasInventory = !!useUser().company || !!company;
  const [open, setOpen] = useState<"picker" | "import">();
  const close = () => setOpen(undefined);

  return (
    <>
      <Button
        size="small"
        variant="outlined"
        startIcon={<Inventory />}
        disabled={!hasInventory}
        onClick={() => setOpen("picker")}
      >
        {t("pick")}
      </Button>
      <Button
        size="small"
        variant="outlined"
        startIcon={<Upload />}
        onClick={() => setOpen("import")}
      >
        {t("import")}
      </Button>
      <AssetPickerDialog
        open={open === "picker"}
        company={company}
        listed={lists.all}
        room={lists.room.scopes}
        onPick={(assets) => lists.add({ scopes: assets.map(scopeFrom) })}
        onClose={close}
      />
      <ScopeImportDialog
        open={open === "import"}
        withPrices={withPrices}
        listed={lists.all}
        room={lists.room}
        onImport={lists.add}
        onClose={close}
      />
    </>
  );
}

/** An asset's description is the company's own, so it is not made an instruction. */
function scopeFrom({ name, asset_type }: Asset) {
  return { ...PLAIN_SCOPE, name, asset_type, instruction: "" };
}
