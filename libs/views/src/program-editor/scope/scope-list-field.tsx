import Add from "@mui/icons-material/AddRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import type { PricedProgram } from "@ronda/domain";
import { useState } from "react";
import { AssetDialog, type AssetDialogProps } from "./asset-dialog";
import { AssetList } from "./asset-list";
import { BulkSources } from "./bulk-sources";
import { useTexts } from "./texts";
import { LIST_NAMES, useAssetLists } from "./use-asset-lists";

interface ScopeListFieldProps {
  /** Of a program that pays. Each asset then has a price and limits of its own. */
  pricing?: PricedProgram;
  /** Whose inventory staff pick from. */
  company?: string;
  mostScopes?: number;
}

/** Edits `scopes` and `exclusions` of the form around it. */
export function ScopeListField({
  pricing,
  company,
  mostScopes,
}: ScopeListFieldProps) {
  const t = useTexts();
  const lists = useAssetLists(mostScopes);
  const [editing, setEditing] =
    useState<Pick<AssetDialogProps, "list" | "asset">>();

  return (
    <Stack spacing={3}>
      {LIST_NAMES.map((list) => (
        <AssetList
          key={list}
          list={list}
          pricing={pricing}
          onEdit={(asset) => setEditing({ list, asset })}
          onRemove={lists.remove}
        >
          {(ref) => (
            <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
              <Button
                ref={ref}
                size="small"
                variant="outlined"
                startIcon={<Add />}
                onClick={() => setEditing({ list })}
              >
                {t(`add_${list}`)}
              </Button>
              {list === "scopes" && (
                <BulkSources
                  withPrices={!!pricing}
                  company={company}
                  mostScopes={mostScopes}
                />
              )}
            </Box>
          )}
        </AssetList>
      ))}
      {editing && (
        <AssetDialog
          {...editing}
          pricing={pricing}
          listed={lists.all}
          onSave={(list, asset) => lists.put(list, asset, editing.asset)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Stack>
  );
}
