import AttachFile from "@mui/icons-material/AttachFileRounded";
import Code from "@mui/icons-material/CodeRounded";
import DataObject from "@mui/icons-material/DataObjectRounded";
import Bold from "@mui/icons-material/FormatBoldRounded";
import Italic from "@mui/icons-material/FormatItalicRounded";
import Bullets from "@mui/icons-material/FormatListBulletedRounded";
import Numbers from "@mui/icons-material/FormatListNumberedRounded";
import Link from "@mui/icons-material/LinkRounded";
import Table from "@mui/icons-material/TableChartOutlined";
import Title from "@mui/icons-material/TitleRounded";
import type { ChainedCommands } from "@tiptap/core";
import { insertTable } from "../../schema/tables";

/** Each is named after the node or mark that shows it as pressed. */
export const TOOLS = [
  { name: "heading", Icon: Title },
  { name: "bold", Icon: Bold },
  { name: "italic", Icon: Italic },
  { name: "code", Icon: Code },
  { name: "link", Icon: Link },
  { name: "orderedList", Icon: Numbers },
  { name: "bulletList", Icon: Bullets },
  { name: "codeBlock", Icon: DataObject },
  { name: "table", Icon: Table },
  { name: "attach", Icon: AttachFile },
] as const;

export type ToolName = (typeof TOOLS)[number]["name"];

type Command = (chain: ChainedCommands) => ChainedCommands;

export const COMMANDS: Record<Exclude<ToolName, "link" | "attach">, Command> = {
  heading: (chain) => chain.toggleHeading({ level: 2 }),
  bold: (chain) => chain.toggleBold(),
  italic: (chain) => chain.toggleItalic(),
  code: (chain) => chain.toggleCode(),
  orderedList: (chain) => chain.toggleOrderedList(),
  bulletList: (chain) => chain.toggleBulletList(),
  codeBlock: (chain) => chain.toggleCodeBlock(),
  table: (chain) => chain.command(insertTable),
};

export const TABLE_COMMANDS = [
  ["addRow", (chain) => chain.addRowAfter()],
  ["addColumn", (chain) => chain.addColumnAfter()],
  ["deleteRow", (chain) => chain.deleteRow()],
  ["deleteColumn", (chain) => chain.deleteColumn()],
  ["deleteTable", (chain) => chain.deleteTable()],
] as const satisfies [string, Command][];
