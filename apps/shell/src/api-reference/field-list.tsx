import Expand from "@mui/icons-material/ExpandMoreRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { useFormatNumber } from "@ronda/ui";
import { useState } from "react";
import { Code } from "./code";
import type { Schema } from "./document";
import { choicesOf, fieldsOf, formsOf, typeOf, type Field } from "./fields";
import { useTexts } from "./texts";

interface FieldListProps {
  fields: (Field & { place?: string })[];
  /** What is sent has required fields and limits. An answer's are not worth saying. */
  isInput?: boolean;
}

export function FieldList({ fields, isInput = false }: FieldListProps) {
  return (
    <Box component="ul" sx={{ m: 0, p: 0, listStyle: "none" }}>
      {fields.map((field) => (
        <FieldRow key={field.name} field={field} isInput={isInput} />
      ))}
    </Box>
  );
}

/** What it holds is drawn only once it is asked for: an answer can have thousands of fields. */
function FieldRow(props: {
  field: FieldListProps["fields"][number];
  isInput: boolean;
}) {
  const { field, isInput } = props;
  const { name, schema, place } = field;
  const t = useTexts();
  const inner = fieldsOf(schema);
  const choices = choicesOf(schema);
  const [isOpen, setOpen] = useState(false);
  const facts = [
    typeOf(schema),
    place,
    isInput && field.isRequired && t("required"),
  ];

  return (
    <Box component="li" sx={{ py: 0.75, borderTop: 1, borderColor: "divider" }}>
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "baseline",
          columnGap: 1,
        }}
      >
        <Code isStrong>{name}</Code>
        <Typography variant="caption" color="textSecondary">
          {facts.filter(Boolean).join(" · ")}
        </Typography>
        {inner.length > 0 && (
          <Button
            size="small"
            aria-expanded={isOpen}
            endIcon={<Expand sx={{ rotate: isOpen ? "180deg" : "0deg" }} />}
            onClick={() => setOpen(!isOpen)}
            sx={{ minHeight: 24, py: 0 }}
          >
            {t("fields", { count: inner.length })}
          </Button>
        )}
      </Box>
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ overflowWrap: "anywhere" }}
      >
        {schema.description && <span lang="en">{schema.description} </span>}
        {isInput && <Limits schema={schema} />}
        {choices.length > 0 && (
          <>
            {t("oneOf")} <Code>{choices.join(", ")}</Code>
          </>
        )}
      </Typography>
      {isOpen && (
        <Box sx={{ mt: 0.75, pl: 1.5, borderLeft: 2, borderColor: "divider" }}>
          <FieldList fields={inner} isInput={isInput} />
        </Box>
      )}
    </Box>
  );
}

function Limits({ schema }: { schema: Schema }) {
  const t = useTexts();
  const format = useFormatNumber();
  const {
    minimum = 0,
    maximum,
    maxLength,
    default: given,
  } = formsOf(schema)[0] ?? {};
  const isBounded = maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  return [
    maxLength && t("maxLength", { max: format(maxLength) }),
    isBounded && t("range", { min: format(minimum), max: format(maximum) }),
    (given ?? "") !== "" && t("byDefault", { value: JSON.stringify(given) }),
  ]
    .map((text) => (text ? `${text} ` : ""))
    .join("");
}
