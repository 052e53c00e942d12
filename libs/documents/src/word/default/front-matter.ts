import { DISCLAIMER } from "../../report/texts";
import { PRIMARY } from "../markup/styles";
import { table } from "../markup/tables";
import {
  facts,
  heading,
  line,
  optional,
  section,
  TEXT_WIDTH,
  type Say,
} from "./blocks";

/** The field if it was filled in, and otherwise the engagement's own. */
const formOr = (name: string) =>
  `{form.${name}}{^form.${name}}{${name}}{/form.${name}}`;

export function cover(say: Say): string {
  const band = [
    line(say("confidential"), "CoverMark"),
    line("{title}", "Title"),
    line("{name}", "Subtitle"),
  ];
  const fact = (label: string, value: string) =>
    line(label, "CoverLabel") + line(value, "CoverText");

  return [
    table(
      [TEXT_WIDTH],
      [{ cells: [band.join("")], height: 7400, fill: PRIMARY }],
      { style: "ReportCover" },
    ),
    fact(say("preparedFor"), "{company}"),
    section("issuer", fact(say("preparedBy"), "{issuer}")),
    fact(say("reference"), "{reference}"),
    fact(say("generated"), "{date}"),
  ].join("");
}

export function frontMatter(say: Say): string {
  return [
    heading(1, say("disclaimer"), true),
    ...DISCLAIMER.map((text) => line(say(text))),
    heading(1, say("documentControl")),
    facts([
      [say("reference"), "{reference}"],
      [say("engagement"), "{name}"],
      [say("company"), "{company}"],
      [say("classification"), say("confidential")],
      [say("generated"), "{date}"],
      optional(say({ en: "Author", id: "Penyusun" }), "form.author"),
      optional(say("researchers"), "researchers"),
      [say("period"), `${formOr("start_date")} – ${formOr("end_date")}`],
      optional(say("days"), "days"),
      optional(say("hours"), "hours"),
      optional(say({ en: "Client", id: "Klien" }), "form.client_name"),
      optional(
        say({ en: "Client's phone", id: "Telepon klien" }),
        "form.client_phone",
      ),
      optional(
        say({ en: "Client's e-mail", id: "E-mail klien" }),
        "form.client_email",
      ),
    ]),
    line(say("contents"), "TOCHeading", { newPage: true }),
    line("{@contents}"),
  ].join("");
}

export function certificate(say: Say): string {
  return section(
    "has_certificate",
    heading(1, say({ en: "Certificate", id: "Sertifikat" }), true),
    line(
      say({
        en: "This certificate was issued for the engagement. Anyone can check at the address below whether it is still valid; that page shows nothing of the findings.",
        id: "Sertifikat ini diterbitkan untuk penugasan ini. Siapa pun dapat memeriksa keberlakuannya di alamat di bawah; halaman tersebut tidak menampilkan temuan apa pun.",
      }),
    ),
    facts([
      [say({ en: "Number", id: "Nomor" }), "{certificate.number}"],
      [say({ en: "Name", id: "Nama" }), "{certificate.name}"],
      [say({ en: "Issued", id: "Diterbitkan" }), "{certificate.issued}"],
      [
        say({ en: "Valid until", id: "Berlaku hingga" }),
        "{certificate.valid_until}",
      ],
      [say({ en: "Verification", id: "Verifikasi" }), "{certificate.url}"],
    ]),
  );
}
