import Add from "@mui/icons-material/AddRounded";
import Inventory from "@mui/icons-material/DnsOutlined";
import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { useCan } from "@ronda/auth";
import {
  ESTIMATE_LIMITS as LIMITS,
  MAX_SCOPES,
  type Sizing,
} from "@ronda/domain";
import { Section } from "@ronda/ui";
import { useState } from "react";
import { useFieldArray, useFormContext } from "react-hook-form";
import { AssetPickerDialog } from "../assets/asset-picker-dialog";
import { TargetRow } from "./target-row";
import { BLANK_TARGET, withAssets } from "./target-rows";
import { useTexts } from "./texts";

/** A company's member names each target, and can pick them from its assets. */
export function TargetsSection({ isCompany }: { isCompany: boolean }) {
  const t = useTexts();
  const can = useCan();
  const { control, getValues } = useFormContext<Sizing>();
  const targets = useFieldArray({ control, name: "targets" });
  const [isPicking, setPicking] = useState(false);
  const count = targets.fields.length;
  const isFull = count >= LIMITS.targets;

  return (
    <Section flush title={t("targets")} description={t("targetsHint")}>
      {targets.fields.map(({ id }, index) => (
        <TargetRow
          key={id}
          index={index}
          needsName={isCompany}
          onRemove={count > 1 ? () => targets.remove(index) : undefined}
        />
      ))}
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1, p: 2 }}>
        <Button
          variant="outlined"
          startIcon={<Add />}
          disabled={isFull}
          onClick={() => targets.append(BLANK_TARGET)}
        >
          {t("add")}
        </Button>
        {isCompany && can("program:read") && (
          <Button
            variant="outlined"
            startIcon={<Inventory />}
            disabled={isFull}
            onClick={() => setPicking(true)}
          >
            {t("pick")}
          </Button>
        )}
        {isFull && (
          <Alert
            severity={count > LIMITS.targets ? "error" : "info"}
            sx={{ width: "100%" }}
          >
            {t("most", { most: LIMITS.targets, listed: count })}
          </Alert>
        )}
      </Box>
      <AssetPickerDialog
        open={isPicking}
        listed={getValues("targets")}
        room={MAX_SCOPES}
        onPick={(assets) =>
          targets.replace(withAssets(getValues("targets"), assets))
        }
        onClose={() => setPicking(false)}
      />
    </Section>
  );
}
