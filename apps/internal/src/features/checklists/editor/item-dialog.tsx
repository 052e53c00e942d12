import Box from "@mui/material/Box";
import { contractResolver } from "@ronda/api-client";
import { TemplateItem } from "@ronda/contract";
import { splitObjectives } from "@ronda/domain";
import { FormDialog, FormSelect, FormTextField } from "@ronda/ui";
import { WeaknessField } from "@ronda/views";
import { Controller, useForm } from "react-hook-form";
import { BilingualField } from "./bilingual-field";
import { useTexts } from "./texts";

const asLines = (text = "") => splitObjectives(text).join("\n");

interface ItemDialogProps {
  /** Without one, an item is added. */
  item?: TemplateItem;
  group: number;
  groupNames: string[];
  onDone: (item: TemplateItem, group: number) => void;
  onClose: () => void;
}

export function ItemDialog(props: ItemDialogProps) {
  const { item, groupNames, onDone, onClose } = props;
  const t = useTexts();
  const form = useForm<TemplateItem & { group: string }>({
    defaultValues: {
      group: String(props.group),
      default_id: item?.default_id ?? "",
      name: item?.name ?? { en: "", id: "" },
      objectives: {
        en: asLines(item?.objectives.en),
        id: asLines(item?.objectives.id),
      },
      weakness: item?.weakness ?? null,
    },
    resolver: contractResolver(TemplateItem),
  });

  return (
    <FormDialog
      form={form}
      maxWidth="md"
      title={t(item ? "editItem" : "addItem")}
      confirmLabel={t("done")}
      onSubmit={(values) => {
        onDone(TemplateItem.parse(values), Number(values.group));
        onClose();
      }}
      onClose={onClose}
    >
      <BilingualField name="name" autoFocus />
      <BilingualField name="objectives" />
      <Box
        sx={{ display: "grid", gridTemplateColumns: { sm: "1fr 1fr" }, gap: 2 }}
      >
        <FormSelect
          name="group"
          label={t("group")}
          options={groupNames.map((label, index) => ({
            value: String(index),
            label,
          }))}
        />
        <FormTextField name="default_id" label={t("code")} autoComplete="off" />
      </Box>
      <Controller
        control={form.control}
        name="weakness"
        render={({ field }) => (
          <WeaknessField value={field.value} onChange={field.onChange} />
        )}
      />
    </FormDialog>
  );
}
