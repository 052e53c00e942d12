import type { Localized } from "@ronda/domain";

export interface Tag {
  /** `{text}`, `{@block}`, `{#list}…{/list}`, or `{#condition}…{/condition}`. */
  kind: "text" | "block" | "list" | "condition";
  about: Localized;
  /** The list that it must stand in. */
  within?: string;
}

const of =
  <Kind extends Tag["kind"]>(kind: Kind) =>
  (en: string, id: string) => ({ kind, about: { en, id } });

const [text, block, list, condition] = [
  of("text"),
  of("block"),
  of("list"),
  of("condition"),
];

/** By the list that they stand in. `report` is the whole document. */
// prettier-ignore
export const TAGS_BY_LIST = {
  report: {
    title: text("PENETRATION TEST or VULNERABILITY ASSESSMENT", "UJI PENETRASI atau PENILAIAN KERENTANAN"),
    name: text("The assessment's name", "Nama asesmen"),
    reference: text("Its reference", "Referensinya"),
    about: text("Its description", "Deskripsinya"),
    company: text("The company tested", "Perusahaan yang diuji"),
    issuer: text("The operator's legal name", "Nama resmi penyelenggara"),
    methodology: text("The methodology", "Metodologi"),
    start_date: text("The first day of testing", "Hari pertama pengujian"),
    end_date: text("The last day of testing", "Hari terakhir pengujian"),
    days: text("Days of testing", "Jumlah hari pengujian"),
    hours: text("Hours of testing", "Jumlah jam pengujian"),
    date: text("The day of the export", "Tanggal ekspor"),
    researchers: text("The researchers' names", "Nama para peneliti"),
    contents: block("A contents list of Heading 1 and Heading 2", "Daftar isi dari Heading 1 dan Heading 2"),
    executive_summary: block("The executive summary", "Ringkasan eksekutif"),
    scope_notes: block("Notes on the scope", "Catatan tentang cakupan"),
    severity_chart: block("A bar for each severity", "Diagram batang per tingkat keparahan"),
    "count.total": text("All findings but the rejected", "Jumlah temuan, selain yang ditolak"),
    "count.critical": text("Critical findings", "Jumlah temuan kritis"),
    "count.high": text("High findings", "Jumlah temuan tinggi"),
    "count.medium": text("Medium findings", "Jumlah temuan sedang"),
    "count.low": text("Low findings", "Jumlah temuan rendah"),
    "count.informational": text("Informational findings", "Jumlah temuan informasional"),
    "certificate.number": text("The chosen certificate's number", "Nomor sertifikat yang dipilih"),
    "certificate.name": text("Its name", "Namanya"),
    "certificate.issued": text("The day it was issued", "Tanggal terbitnya"),
    "certificate.valid_until": text("Its last valid day", "Hari terakhir berlakunya"),
    "certificate.url": text("The address that verifies it", "Alamat untuk memverifikasinya"),
    has_certificate: condition("A certificate was chosen", "Ada sertifikat yang dipilih"),
    has_findings: condition("The report has findings", "Laporan memuat temuan"),
    has_checklists: condition("The report has checklists", "Laporan memuat daftar periksa"),
    targets: list("Each target", "Setiap target"),
    findings: list("Each finding, the highest score first", "Setiap temuan, dari skor tertinggi"),
    checklists: list("Each target's checklist", "Daftar periksa setiap target"),
  },
  targets: {
    "target.name": text("The target's name", "Nama target"),
    "target.type": text("Its type", "Jenisnya"),
    "target.total": text("All its findings but the rejected", "Jumlah temuannya, selain yang ditolak"),
    "target.critical": text("Its critical findings", "Jumlah temuan kritisnya"),
    "target.high": text("Its high findings", "Jumlah temuan tingginya"),
    "target.medium": text("Its medium findings", "Jumlah temuan sedangnya"),
    "target.low": text("Its low findings", "Jumlah temuan rendahnya"),
    "target.informational": text("Its informational findings", "Jumlah temuan informasionalnya"),
  },
  findings: {
    "finding.number": text("Its place in the report, from 1", "Nomor urutnya dalam laporan, mulai dari 1"),
    "finding.reference": text("Its reference", "Referensinya"),
    "finding.title": text("Its title", "Judulnya"),
    "finding.weakness": text("Its weakness, with the CWE id", "Kelemahannya, beserta nomor CWE"),
    "finding.target": text("Its target's name", "Nama targetnya"),
    "finding.target_type": text("Its target's type", "Jenis targetnya"),
    "finding.location": text("The address affected", "Alamat yang terdampak"),
    "finding.score": text("Its CVSS score", "Skor CVSS-nya"),
    "finding.vector": text("Its CVSS vector", "Vektor CVSS-nya"),
    "finding.severity": text("Its severity", "Tingkat keparahannya"),
    "finding.badge": block("Its severity, in colour", "Tingkat keparahannya, berwarna"),
    "finding.status": text("Its status, and how it ended", "Statusnya, beserta hasil akhirnya"),
    "finding.date": text("The day it was reported", "Tanggal dilaporkan"),
    "finding.description": block("Its write-up and evidence", "Uraian dan buktinya"),
    "finding.impact": block("Its impact", "Dampaknya"),
    "finding.remediation": block("How to fix it", "Cara memperbaikinya"),
    "finding.is_first": condition("It is the first", "Ini temuan pertama"),
    "finding.is_rejected": condition("It was rejected", "Temuan ini ditolak"),
    "finding.has_retests": condition("It has retest results", "Temuan ini memiliki hasil uji ulang"),
    retests: list("Each retest result, the oldest first", "Setiap hasil uji ulang, dari yang terlama"),
  },
  retests: {
    "retest.date": text("Its day", "Tanggalnya"),
    "retest.result": text("Its result", "Hasilnya"),
    "retest.note": text("Its note", "Catatannya"),
  },
  checklists: {
    "checklist.target": text("The target's name", "Nama target"),
    "checklist.tally": text("How many items have each status", "Jumlah butir per status"),
    groups: list("Each group of items", "Setiap kelompok butir"),
  },
  groups: {
    "group.name": text("The group's name", "Nama kelompok"),
    items: list("Each item", "Setiap butir"),
  },
  items: {
    "item.id": text("Its id, such as WSTG-ATHZ-01", "Kodenya, misalnya WSTG-ATHZ-01"),
    "item.name": text("Its name", "Namanya"),
    "item.objectives": text("Its objectives, one a line", "Tujuannya, satu per baris"),
    "item.status": text("Its status", "Statusnya"),
    "item.badge": block("Its status, in colour", "Statusnya, berwarna"),
    "item.note": text("The tester's note", "Catatan penguji"),
  },
};

export const TAGS = new Map<string, Tag>(
  Object.entries(TAGS_BY_LIST).flatMap(([within, tags]) =>
    Object.entries(tags).map(([name, tag]): [string, Tag] => [
      name,
      within === "report" ? tag : { ...tag, within },
    ]),
  ),
);

/** As it is typed in a template. */
export function spellingOf(name: string, { kind }: Pick<Tag, "kind">): string {
  if (kind === "text") return `{${name}}`;
  return kind === "block" ? `{@${name}}` : `{#${name}}…{/${name}}`;
}
