import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { PasteOutcome } from "@ronda/contract";
import { defang, ENTITY_TYPE_LABELS } from "@ronda/domain";
import {
  LongTable,
  PlainText,
  Section,
  Tag,
  useFormatNumber,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { EntityValue } from "./entity-value";
import { useTexts } from "./texts";

export function PastePreview({ outcome }: { outcome: PasteOutcome }) {
  const t = useTexts();
  const format = useFormatNumber();
  const columns = useColumns();
  const { entities, unread, headings } = outcome;
  const lines = headings.map(({ line }) => line).join(", ");

  return (
    <Stack spacing={2} useFlexGap>
      {unread.length > 0 && <Unread unread={unread} />}
      {entities.length > 0 && (
        <Section
          flush
          title={t("understood", { amount: format(entities.length) })}
        >
          <LongTable
            label={t("entities")}
            searchLabel={t("search")}
            columns={columns}
            rows={entities}
            rowKey={({ type, value }) => `${type} ${value}`}
            textOf={(one) => `${one.value} ${defang(one)}`}
          />
        </Section>
      )}
      {lines && (
        <Typography variant="body2" color="textSecondary">
          {t("headings", { lines })}
        </Typography>
      )}
    </Stack>
  );
}

function Unread({ unread }: Pick<PasteOutcome, "unread">) {
  const t = useTexts();
  const title = t("unread", { amount: useFormatNumber()(unread.length) });

  return (
    <Alert
      role="status"
      severity="warning"
      slotProps={{ message: { sx: { flex: 1 } } }}
    >
      <AlertTitle>{title}</AlertTitle>
      <Box
        component="ul"
        aria-label={title}
        tabIndex={0}
        sx={{ m: 0, mb: 1, pl: 2, maxHeight: 140, overflowY: "auto" }}
      >
        {unread.map(({ line, text }, index) => (
          <li key={index}>
            {t("atLine", { line })} <PlainText>{text}</PlainText>
          </li>
        ))}
      </Box>
      {t("unreadHint")}
    </Alert>
  );
}

function useColumns(): Column<PasteOutcome["entities"][number]>[] {
  const t = useTexts();
  const language = useLanguage();

  return [
    {
      id: "value",
      header: t("entity"),
      cell: (one) => (
        <>
          <EntityValue entity={one} /> {!one.is_new && <Tag>{t("known")}</Tag>}
        </>
      ),
    },
    {
      id: "type",
      header: t("type"),
      minWidth: 140,
      cell: ({ type }) => ENTITY_TYPE_LABELS[type][language],
    },
    { id: "line", header: t("line"), align: "right", cell: (one) => one.line },
  ];
}
