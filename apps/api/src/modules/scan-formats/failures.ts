import { ScanFailure } from "../scans/observation";

const TOOLS = "Nuclei, ZAP, Burp, Nessus, OpenVAS, Nmap, Trivy, SARIF 2.1";

const refusal = (en: string, id: string) => new ScanFailure({ en, id });

const unsupported = (en: string, id: string) =>
  refusal(
    `${en} Upload the XML or JSON report of one of these: ${TOOLS}.`,
    `${id} Unggah laporan XML atau JSON dari salah satu ini: ${TOOLS}.`,
  );

export const unknownFormat = (syntax: "XML" | "JSON") =>
  unsupported(
    `This file is ${syntax}, but its format is not recognised.`,
    `Berkas ini berupa ${syntax}, tetapi formatnya tidak dikenali.`,
  );

export const plainText = () =>
  unsupported(
    "This file's format is not recognised: it is CSV, plain text or something else that is neither XML nor JSON.",
    "Format berkas ini tidak dikenali: isinya CSV, teks biasa, atau hal lain yang bukan XML maupun JSON.",
  );

export const wrongType = (type: string) =>
  unsupported(
    `This file's type is ${type}, which cannot be imported.`,
    `Berkas ini berjenis ${type}, yang tidak dapat diimpor.`,
  );

export const archive = (type: string) =>
  refusal(
    `This is a compressed ${type} file. Unpack it, and upload the report inside.`,
    `Ini berkas ${type} yang terkompresi. Ekstrak dahulu, lalu unggah laporan di dalamnya.`,
  );

export const unknownEncoding = (name: string) =>
  refusal(
    `This file's encoding (${name}) cannot be read. Save it as UTF-8.`,
    `Pengodean berkas ini (${name}) tidak dapat dibaca. Simpan sebagai UTF-8.`,
  );

export const truncated = (line: number) =>
  refusal(
    `This file is truncated: it ends at line ${line}, in the middle of the report. Let the scan finish, and export it again.`,
    `Berkas ini terpotong: isinya berakhir di baris ${line}, di tengah laporan. Tunggu pemindaian selesai, lalu ekspor ulang.`,
  );

export const malformed = (syntax: "XML" | "JSON", line: number) =>
  refusal(
    `This file is not valid ${syntax} at line ${line}. It may be truncated or edited there. Export it again.`,
    `Berkas ini bukan ${syntax} yang sah pada baris ${line}. Bagian itu mungkin terpotong atau telah diubah. Ekspor ulang berkasnya.`,
  );

export const strayRecord = (format: string, line: number) =>
  refusal(
    `The record that ends at line ${line} is not in the ${format} format of the rest of the file.`,
    `Rekaman yang berakhir di baris ${line} tidak berformat ${format} seperti isi berkas lainnya.`,
  );

export const notAList = (field: string) =>
  refusal(
    `“${field}” in this file is not a list, so its results cannot be read. Export it again.`,
    `“${field}” dalam berkas ini bukan daftar, sehingga hasilnya tidak dapat dibaca. Ekspor ulang berkasnya.`,
  );

export const otherSarif = (version: string) =>
  refusal(
    `This file is SARIF ${version}. Export it as SARIF 2.1.`,
    `Berkas ini berformat SARIF ${version}. Ekspor sebagai SARIF 2.1.`,
  );

export const nmapFailed = (message: string | undefined) => {
  const cause = message ? ` (${message})` : "";
  return refusal(
    `Nmap ended with an error${cause}, so this report is incomplete. Run the scan again.`,
    `Nmap berhenti karena galat${cause}, sehingga laporan ini tidak lengkap. Jalankan ulang pemindaiannya.`,
  );
};

export const notText = () =>
  unsupported(
    "This file is binary, or text in an encoding other than UTF-8.",
    "Berkas ini berupa data biner, atau teks dengan pengodean selain UTF-8.",
  );
