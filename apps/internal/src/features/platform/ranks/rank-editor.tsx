import Add from "@mui/icons-material/AddRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { MAX_RANKS, replaceRanks } from "@ronda/contract";
import type { Rank } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { Form } from "@ronda/ui";
import { useFieldArray, useForm } from "react-hook-form";
import { useReplaceRanks } from "../endpoints";
import { RankRow } from "./rank-row";
import { useTexts } from "./texts";

const STEP = 100;
const resolver = contractResolver<{ rank: Rank[] }>(replaceRanks.body);

/** The table is saved as a whole, since its rules hold between its rows. */
export function RankEditor(props: { ranks: Rank[]; onDone: () => void }) {
  const t = useTexts();
  const [replace] = useReplaceRanks();
  const form = useForm({
    resolver,
    defaultValues: {
      rank: props.ranks.map(({ name, min_point }) => ({ name, min_point })),
    },
  });
  const { fields, append, remove } = useFieldArray({
    control: form.control,
    name: "rank",
  });
  const isFull = fields.length >= MAX_RANKS;

  function add() {
    const floors = form.getValues("rank").map((rank) => rank.min_point || 0);
    append({ name: "", min_point: Math.max(...floors) + STEP });
  }

  async function save(body: { rank: Rank[] }) {
    const { error } = await replace({ body });
    if (error) return showFieldErrors(form, error);
    toast.success(t("saved"));
    props.onDone();
  }

  return (
    <Form form={form} spacing={1.5} onSubmit={form.handleSubmit(save)}>
      {fields.map(({ id }, index) => (
        <RankRow
          key={id}
          index={index}
          onRemove={fields.length > 1 ? () => remove(index) : undefined}
        />
      ))}
      <Button
        startIcon={<Add />}
        disabled={isFull}
        onClick={add}
        sx={{ alignSelf: "start" }}
      >
        {isFull ? t("full", { max: MAX_RANKS }) : t("add")}
      </Button>
      <Box sx={{ display: "flex", justifyContent: "end", gap: 1 }}>
        <Button variant="outlined" onClick={props.onDone}>
          {t("cancel")}
        </Button>
        <Button
          type="submit"
          variant="contained"
          loading={form.formState.isSubmitting}
        >
          {t("save")}
        </Button>
      </Box>
    </Form>
  );
}
