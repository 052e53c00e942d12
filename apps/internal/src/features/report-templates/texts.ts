import { defineTexts } from "@ronda/ui";
import { TITLE } from "./title";

// prettier-ignore
export const useTexts = defineTexts("report-templates", {
  title: TITLE,
  subtitle: {
    en: "The Word files that Export Report V2 fills. Download the default, edit it in Word, and upload it as your own.",
    id: "Berkas Word yang diisi oleh Ekspor Laporan V2. Unduh templat bawaan, sunting di Word, lalu unggah sebagai templat Anda.",
  },
  template: { en: "Template", id: "Templat" },
  fields: { en: "Asks for: {{fields}}", id: "Kolom isian: {{fields}}" },
  noFields: { en: "No form fields", id: "Tanpa kolom isian" },
  updated: { en: "Updated", id: "Diperbarui" },
  builtIn: { en: "Built in", id: "Bawaan" },
  actions: { en: "Actions", id: "Tindakan" },
  download: { en: "Download", id: "Unduh" },
  replace: { en: "Replace", id: "Ganti" },
  rename: { en: "Rename", id: "Ubah nama" },
  delete: { en: "Delete", id: "Hapus" },
  close: { en: "Close", id: "Tutup" },

  upload: { en: "Upload template", id: "Unggah templat" },
  replaceTitle: { en: "Replace {{title}}", id: "Ganti {{title}}" },
  uploadHint: {
    en: "A .docx file of up to {{size}} MB. It is checked at once, and saved only if nothing is wrong.",
    id: "Berkas .docx hingga {{size}} MB. Berkas langsung diperiksa, dan disimpan hanya jika tidak ada masalah.",
  },
  checking: { en: "Checking the file", id: "Memeriksa berkas" },
  tooLarge: { en: "A file can not exceed {{size}} MB.", id: "Ukuran berkas tidak boleh melebihi {{size}} MB." },
  refused: { en: "{{name}} was not saved", id: "{{name}} tidak disimpan" },
  saved: { en: "Template saved", id: "Templat disimpan" },

  renameTitle: { en: "Rename template", id: "Ubah nama templat" },
  name: { en: "Title", id: "Judul" },
  save: { en: "Save", id: "Simpan" },
  deleteTitle: { en: "Delete {{title}}?", id: "Hapus {{title}}?" },
  deleteEffect: {
    en: "Its file is deleted for good. Reports already made from it do not change.",
    id: "Berkasnya dihapus permanen. Laporan yang sudah dibuat dari templat ini tidak berubah.",
  },
  deleted: { en: "Template deleted", id: "Templat dihapus" },

  tags: { en: "Tags", id: "Tag" },
  tagsHint: {
    en: "Type them in the text, a table, a header or a footer. A tag with @ takes a paragraph of its own, in the body. What stands between {#name} and {/name} is repeated for a list, and for any other tag is kept only if it has a value; {^name} keeps it only if it has none.",
    id: "Ketik tag di teks, tabel, header, atau footer. Tag dengan @ harus berdiri sendiri dalam satu paragraf di badan dokumen. Isi di antara {#nama} dan {/nama} diulang untuk daftar, dan untuk tag lain hanya tampil jika tag itu berisi; {^nama} menampilkannya hanya jika kosong.",
  },
});
