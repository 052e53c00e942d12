import Box from "@mui/material/Box";
import MenuItem from "@mui/material/MenuItem";
import TextField from "@mui/material/TextField";
import type { ChecklistTemplateRow } from "@ronda/contract";
import {
  ASSET_TYPE_LABELS,
  ASSET_TYPES,
  eitherLanguage,
  type AssetType,
} from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { PlainText, Section, useLanguage } from "@ronda/ui";
import { useSetDefault } from "./endpoints";
import { useTexts } from "./texts";

export function DefaultsSection({ rows }: { rows: ChecklistTemplateRow[] }) {
  const t = useTexts();
  const language = useLanguage();
  const [setDefault] = useSetDefault();

  async function choose(asset_type: AssetType, id: string) {
    const { data } = await setDefault({ params: { id }, body: { asset_type } });
    if (data) toast.success(t("defaultSaved"));
  }

  return (
    <Section title={t("defaults")} description={t("defaultsHint")}>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns:
            "repeat(auto-fill, minmax(min(280px, 100%), 1fr))",
          gap: 2,
        }}
      >
        {ASSET_TYPES.map((type) => (
          <TextField
            key={type}
            select
            size="small"
            label={ASSET_TYPE_LABELS[type][language]}
            value={rows.find((row) => row.asset_types.includes(type))?._id}
            onChange={({ target }) => choose(type, target.value)}
          >
            {rows.map(({ _id, name }) => (
              <MenuItem key={_id} value={_id}>
                <PlainText lines={1}>
                  {eitherLanguage(name, language)}
                </PlainText>
              </MenuItem>
            ))}
          </TextField>
        ))}
      </Box>
    </Section>
  );
}
