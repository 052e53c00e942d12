import type { Localized } from "@ronda/domain";

interface FieldDefinition {
  /** Its header in a template. */
  label: Localized;
  /** Other headers that mean it, the surest first, and before the label. */
  headers: string;
  /** Several columns can feed it at once. */
  takesSeveral?: true;
  /** No row is read until it has a column. */
  isRequired?: true;
  /** Of two columns that could be it, only the user may choose. */
  mustBeClear?: true;
  /** What its cells hold, which is surer than any header. */
  shape?: RegExp;
}

/** A bank's report may have it only within the transfer's message. */
export const WITHDRAWAL_REFERENCE = /\bWD-[\dA-Z]+\b/gi;

// prettier-ignore
const DEFINITIONS = {
  name: {
    label: { en: "Asset", id: "Aset" },
    headers: "identifier, asset identifier, pengenal, target, endpoint, asset name, nama aset, asset, aset, url, uri, host, hostname, domain, subdomain, address, alamat, ip address, alamat ip, ip, name, nama, assets, scope, cakupan",
    isRequired: true,
  },
  asset_type: {
    label: { en: "Type", id: "Jenis" },
    headers: "asset type, jenis aset, tipe aset, target type, type, jenis, tipe, kind, category, kategori",
  },
  criticality: {
    label: { en: "Criticality", id: "Tingkat kekritisan" },
    headers: "criticality, business criticality, kekritisan, kritikalitas, tingkat kritikalitas, importance, tingkat kepentingan, priority, prioritas",
    takesSeveral: true,
  },
  owner: {
    label: { en: "Owner", id: "Pemilik" },
    headers: "asset owner, pemilik aset, penanggung jawab, pic, team, tim",
  },
  tags: {
    label: { en: "Tags", id: "Tag" },
    headers: "system tags, labels, label, penanda",
    takesSeveral: true,
  },
  description: {
    label: { en: "Description", id: "Deskripsi" },
    headers: "description, deskripsi, keterangan, instruction, instructions, instruksi, petunjuk, notes, note, catatan",
  },
  instruction: {
    label: { en: "Instructions", id: "Petunjuk" },
    headers: "instruction, instructions, instruksi, petunjuk, description, deskripsi, keterangan, notes, note, catatan",
  },
  is_in_scope: {
    label: { en: "In scope", id: "Dalam cakupan" },
    headers: "eligible for submission, in scope, is in scope, termasuk cakupan, masuk cakupan, scope, cakupan",
  },
  is_bounty_eligible: {
    label: { en: "Eligible for reward", id: "Berhak atas imbalan" },
    headers: "eligible for bounty, is bounty eligible, bounty eligible, berhak imbalan, dapat imbalan, berimbalan, paid, dibayar",
  },
  base_price: {
    label: { en: "Base price", id: "Harga dasar" },
    headers: "base price, harga dasar, price, harga",
  },
  min_cvss_score: {
    label: { en: "Minimum score", id: "Skor minimum" },
    headers: "min cvss score, minimum cvss score, min cvss, minimum cvss, min score, min severity, minimum severity, skor minimal, skor cvss minimum, skor cvss minimal, cvss minimum, cvss minimal",
  },
  max_severity: {
    label: { en: "Maximum severity", id: "Keparahan maksimum" },
    headers: "max severity, highest severity, keparahan maksimal, keparahan tertinggi, tingkat keparahan maksimum, tingkat keparahan maksimal, tingkat keparahan tertinggi",
  },

  reference: {
    label: { en: "Reference", id: "Referensi" },
    headers: "withdrawal reference, referensi penarikan, withdrawal, penarikan, customer reference, customer reference no, customer ref no, customer ref, referensi nasabah, no referensi nasabah, reference, referensi, reference no, reference number, no referensi, nomor referensi, ref no, no ref, ref",
    isRequired: true,
    shape: WITHDRAWAL_REFERENCE,
  },
  amount: {
    label: { en: "Amount", id: "Jumlah" },
    headers: "transfer amount, jumlah transfer, nominal transfer, amount, nominal, jumlah, nilai",
  },
  status: {
    label: { en: "Status", id: "Status" },
    headers: "transfer status, transaction status, payment status, status transfer, status transaksi, status pembayaran, result, hasil",
    isRequired: true,
    mustBeClear: true,
  },
  // A plain "reference" is the bank's once ours has been found elsewhere.
  transfer_reference: {
    label: { en: "Bank reference", id: "Referensi bank" },
    headers: "bank reference, referensi bank, transfer reference, referensi transfer, bank reference no, bank reference number, bank ref no, bank ref, no referensi bank, nomor referensi bank, no ref bank, ref bank, transaction reference, transaction id, id transaksi, no transaksi, nomor transaksi, reference no, reference number, no referensi, nomor referensi, ref no, no ref, reference, referensi",
  },
  reason: {
    label: { en: "Reason", id: "Alasan" },
    headers: "failure reason, reject reason, alasan gagal, alasan penolakan, reason, alasan, error message, error, status description, keterangan status, keterangan, notes, note, catatan, remarks, remark",
  },

  test: {
    label: { en: "Test", id: "Pengujian" },
    headers: "test name, nama pengujian, test, pengujian, test case, kasus uji, check, pemeriksaan, item, butir, name, nama, title, judul, control, kontrol, requirement",
    isRequired: true,
  },
  grouping: {
    label: { en: "Group", id: "Kelompok" },
    headers: "group, grouping, kelompok, grup, category, kategori, section, bagian",
  },
  default_id: {
    label: { en: "Code", id: "Kode" },
    headers: "code, kode, default id, test id, wstg id, masvs id, id, reference, referensi, ref",
  },
  objectives: {
    label: { en: "Objectives", id: "Tujuan" },
    headers: "objectives, objective, tujuan, sasaran, steps, langkah, description, deskripsi, keterangan",
  },
  weakness: {
    label: { en: "CWE", id: "CWE" },
    headers: "cwe, cwe id, weakness, kelemahan",
  },
  translated_grouping: {
    label: { en: "Group in Indonesian", id: "Terjemahan kelompok" },
    headers: "indonesian group",
  },
  translated_test: {
    label: { en: "Test in Indonesian", id: "Terjemahan pengujian" },
    headers: "indonesian test",
  },
  translated_objectives: {
    label: { en: "Objectives in Indonesian", id: "Terjemahan tujuan" },
    headers: "indonesian objectives",
  },
} satisfies Record<string, FieldDefinition>;

export type Field = keyof typeof DEFINITIONS;

/** What a column of a spreadsheet can hold. */
export const FIELDS: Record<Field, FieldDefinition> = DEFINITIONS;

/** HackerOne's export has these three in place of a criticality. */
export const REQUIREMENT_HEADER =
  /^(availability|confidentiality|integrity)requirement$/;
