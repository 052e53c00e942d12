import { defineTexts } from "../../texts";

export const useTexts = defineTexts("rich-text-editor", {
  toolbar: { en: "Formatting", id: "Pemformatan" },
  heading: { en: "Heading", id: "Subjudul" },
  bold: { en: "Bold", id: "Tebal" },
  italic: { en: "Italic", id: "Miring" },
  code: { en: "Inline code", id: "Kode sebaris" },
  link: { en: "Link", id: "Tautan" },
  orderedList: { en: "Numbered list", id: "Daftar bernomor" },
  bulletList: { en: "Bulleted list", id: "Daftar berpoin" },
  codeBlock: { en: "Code block", id: "Blok kode" },
  table: { en: "Table", id: "Tabel" },
  attach: { en: "Attach files", id: "Lampirkan berkas" },
  tableToolbar: { en: "Edit table", id: "Ubah tabel" },
  addRow: { en: "Add row", id: "Tambah baris" },
  addColumn: { en: "Add column", id: "Tambah kolom" },
  deleteRow: { en: "Remove row", id: "Hapus baris" },
  deleteColumn: { en: "Remove column", id: "Hapus kolom" },
  deleteTable: { en: "Remove table", id: "Hapus tabel" },
  address: { en: "Link address", id: "Alamat tautan" },
  notLinkable: {
    en: "A link starts with http://, https:// or mailto:.",
    id: "Tautan harus diawali http://, https:// atau mailto:.",
  },
  apply: { en: "Apply", id: "Terapkan" },
  unlink: { en: "Remove link", id: "Hapus tautan" },
  removeCode: { en: "Remove this block", id: "Hapus blok ini" },
  sealed: {
    en: "Kept exactly as pasted. It is too large to edit here.",
    id: "Disimpan persis seperti yang ditempel. Terlalu besar untuk diubah di sini.",
  },
  noFiles: {
    en: "You cannot attach files here.",
    id: "Anda tidak dapat melampirkan berkas di sini.",
  },
  picturesLeftOut: {
    en: "The pictures in what you pasted were left out. Paste or attach each one by itself.",
    id: "Gambar dalam teks yang Anda tempel tidak ikut disalin. Tempel atau lampirkan satu per satu.",
  },
  characters: {
    en: "That was not added: a text holds at most {{limit}} characters. Attach it as a file instead.",
    id: "Tidak ditambahkan: teks memuat maksimal {{limit}} karakter. Lampirkan sebagai berkas.",
  },
  blocks: {
    en: "That was not added: a text holds at most {{limit}} paragraphs, lists and other blocks.",
    id: "Tidak ditambahkan: teks memuat maksimal {{limit}} paragraf, daftar, dan blok lain.",
  },
  items: {
    en: "That was not added: a text holds at most {{limit}} list items, table cells and formatted passages. Attach it as a file instead.",
    id: "Tidak ditambahkan: teks memuat maksimal {{limit}} butir daftar, sel tabel, dan teks berformat. Lampirkan sebagai berkas.",
  },
  attachments: {
    en: "That was not added: a text holds at most {{limit}} files.",
    id: "Tidak ditambahkan: teks memuat maksimal {{limit}} berkas.",
  },
});
