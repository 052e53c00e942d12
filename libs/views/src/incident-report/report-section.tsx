import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type {
  LabelledValue,
  OutlineCell,
  OutlineSection,
  OutlineTable,
} from "@ronda/documents";
import { LongTable, MONO_FONT, PlainText, Section } from "@ronda/ui";
import { useTexts } from "./texts";

export function ReportSection(section: OutlineSection) {
  const { title, note, text, facts, table } = section;

  return (
    <Section title={title} description={note} flush={table !== undefined}>
      {text && (
        <Typography sx={{ maxWidth: 800 }}>
          <PlainText>{text}</PlainText>
        </Typography>
      )}
      {facts && (
        <Box sx={{ p: 2, borderBottom: 1, borderColor: "divider" }}>
          <FactGrid facts={facts} />
        </Box>
      )}
      {table && <Rows title={title} {...table} />}
    </Section>
  );
}

export function FactGrid({ facts }: { facts: LabelledValue[] }) {
  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        display: "grid",
        gridTemplateColumns: { xs: "1fr 1fr", md: "repeat(3, 1fr)" },
        gap: 2,
      }}
    >
      {facts.map(({ label, value }) => (
        <div key={label}>
          <Typography component="dt" variant="body2" color="textSecondary">
            {label}
          </Typography>
          <Typography component="dd" sx={{ fontWeight: 550 }}>
            <PlainText>{value}</PlainText>
          </Typography>
        </div>
      ))}
    </Box>
  );
}

function Rows({ title, columns, rows }: OutlineTable & { title: string }) {
  const t = useTexts();

  return (
    <LongTable<{ key: string; cells: OutlineCell[] }>
      label={title}
      searchLabel={t("search", { title })}
      rows={rows.map((cells, at) => ({ cells, key: `${at}` }))}
      rowKey={({ key }) => key}
      textOf={({ cells }) =>
        cells.flatMap(({ text, details = [] }) => [text, ...details]).join(" ")
      }
      columns={columns.map(({ header, share }, at) => ({
        id: header,
        header,
        minWidth: at === 0 ? undefined : share * 900,
        cell: ({ cells }) => cells[at] && <Cell {...cells[at]} />,
      }))}
    />
  );
}

function Cell({ text, details = [], isCode }: OutlineCell) {
  return (
    <>
      <Box component="span" sx={{ fontFamily: isCode ? MONO_FONT : undefined }}>
        <PlainText>{text}</PlainText>
      </Box>
      {details.map((detail, at) => (
        <Typography
          key={at}
          variant="body2"
          component="div"
          color="textSecondary"
        >
          <PlainText>{detail}</PlainText>
        </Typography>
      ))}
    </>
  );
}
