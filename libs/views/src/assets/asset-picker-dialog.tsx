import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import { writeFilters, type Asset } from "@ronda/contract";
import type { Identity } from "@ronda/documents";
import { assetKey, MAX_SCOPES } from "@ronda/domain";
import {
  PagedList,
  SearchField,
  useDialogPaging,
  useFormatNumber,
} from "@ronda/ui";
import { useState } from "react";
import { AssetChoices } from "./asset-choices";
import { useAssetRows } from "./endpoints";
import { useTexts } from "./texts";

interface AssetPickerDialogProps {
  open: boolean;
  onClose: () => void;
  /** Whose inventory, for staff. */
  company?: string;
  /** The scopes and exclusions that are there already. */
  listed: readonly Identity[];
  /** How many more the scope can take. */
  room: number;
  /** How the inventory gets its first asset, where that is not by a scope. */
  emptyHint?: string;
  onPick: (assets: Asset[]) => void;
}

/** Picks assets from the inventory, across searches and pages. */
export function AssetPickerDialog({ open, ...props }: AssetPickerDialogProps) {
  return open && <Picker {...props} />;
}

function Picker(props: Omit<AssetPickerDialogProps, "open">) {
  const { company, listed, room, onClose, onPick } = props;
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const paging = useDialogPaging();
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Asset[]>([]);
  const { page, limit } = paging;
  const query = useAssetRows({
    query: { page, limit, search, q: writeFilters({ company }) },
  });
  const listedKeys = new Set(listed.map(assetKey));
  const count = chosen.length;

  function find(text: string) {
    setSearch(text);
    paging.update({ page: 1 });
  }

  function choose(assets: Asset[], isChosen: boolean) {
    const others = chosen.filter((asset) => !isAmong(assets, asset));
    setChosen(isChosen ? [...others, ...assets] : others);
  }

  function pick() {
    onPick(chosen);
    onClose();
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth="sm"
      onClose={(_, reason) => {
        if (reason !== "backdropClick" || count === 0) onClose();
      }}
    >
      <DialogTitle>{t("title")}</DialogTitle>
      <DialogContent sx={{ "& > * + *": { mt: 2 } }}>
        <SearchField label={t("search")} value={search} onChange={find} />
        <PagedList
          list={{ ...paging, isNarrowed: search !== "", widen: () => find("") }}
          query={query}
          empty={{
            title: t("empty"),
            description: props.emptyHint ?? t("emptyHint"),
          }}
        >
          {(data) => (
            <AssetChoices
              assets={data.asset}
              isListed={(asset) => listedKeys.has(assetKey(asset))}
              isChosen={(asset) => isAmong(chosen, asset)}
              onChange={choose}
            />
          )}
        </PagedList>
      </DialogContent>
      {count > room && (
        <Alert severity="error" sx={{ mx: 3, mt: 2 }}>
          {t("tooMany", {
            most: formatNumber(MAX_SCOPES),
            extra: formatNumber(count - room),
          })}
        </Alert>
      )}
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {t("cancel")}
        </Button>
        <Button
          variant="contained"
          disabled={count === 0 || count > room}
          onClick={pick}
        >
          {count === 0 ? t("addNone") : t("add", { count })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function isAmong(assets: Asset[], { _id }: Asset): boolean {
  return assets.some((asset) => asset._id === _id);
}
