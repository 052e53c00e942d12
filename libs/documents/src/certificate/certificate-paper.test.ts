import { readBack } from "../../test/pdf";
import { certificatePaper } from "./certificate-paper";

const RIGHT_EDGE = 841.89 - 40;

const CERTIFICATE = {
  number: "CERT-2026-00007",
  name: "Yearly test",
  status: "valid",
  kind: "pentest",
  holder: "PT Toko <Maju> & Jaya",
  program: { name: "Toko Pentest" },
  reference: "PRG-7K2M",
  methodology: "Grey box",
  targets: ["toko.example", "api.toko.example"],
  issuer: "PT Ronda Contoh",
  tested_from: "2026-03-01T17:00:00.000Z",
  tested_to: "2026-03-13T16:59:59.000Z",
  issued_at: "2026-03-20T03:00:00.000Z",
  valid_until: "2027-03-20",
  revoked_at: null,
  revoke_reason: null,
  verification_url:
    "https://ronda.example/verify-certificate/0b9f6c1e-52a7-4d83-9c44-7e1d2a6f8b30",
};

const print = (changes = {}, language = "en") =>
  readBack(certificatePaper({ ...CERTIFICATE, ...changes }, language));

test("one page attests the test, in Jakarta's days, and claims no security", async () => {
  const { pages, text } = await print();
  expect(pages).toHaveLength(1);
  for (const part of [
    "Certificate of Penetration Testing",
    "CERT-2026-00007",
    "PT Toko <Maju> & Jaya",
    "2 March 2026 – 13 March 2026",
    "Valid until 20 March 2027",
    "api.toko.example",
    "does not state that any system is secure",
  ])
    expect(text).toContain(part);
});

test("its QR code holds the whole address of its public page", () => {
  const { content } = certificatePaper(CERTIFICATE, "en");
  expect(JSON.stringify(content)).toContain(
    `"qr":"${CERTIFICATE.verification_url}"`,
  );
});

test("200 targets go to an annex, and every page of a revoked one says so", async () => {
  const targets = Array.from({ length: 200 }, (_, at) => `h${at}.toko.example`);
  const { pages, text } = await print({
    targets,
    status: "revoked",
    revoked_at: "2026-04-01T03:00:00.000Z",
    revoke_reason: "A private matter",
  });
  expect(pages[0]).toContain("200, listed in the annex");
  expect(pages[0]).toContain("Revoked on 1 April 2026");
  expect(targets.filter((target) => !text.includes(target))).toEqual([]);
  expect(pages.filter((page) => !page.includes("REVOKED"))).toEqual([]);
  expect(text).not.toMatch(/A private matter|Valid until/);
});

test("an expired one says so, in Indonesian too", async () => {
  const { text } = await print({ status: "expired", kind: "assessment" }, "id");
  expect(text).toContain("Sertifikat Penilaian Kerentanan");
  expect(text).toContain("KEDALUWARSA");
  expect(text).toContain("Kedaluwarsa setelah 20 Maret 2027");
});

test.each([
  ["with no space", "W", "W"],
  ["in characters that the font lacks", "漢", "<U+6F22>"],
])(
  "the longest names, %s, stay whole and on the page",
  async (_, one, shown) => {
    const { text, reach } = await print({
      holder: one.repeat(100),
      name: one.repeat(200),
      program: { name: one.repeat(100) },
      methodology: one.repeat(200),
      issuer: one.repeat(200),
      targets: [one.repeat(500)],
    });
    expect(text).toContain(shown);
    // By its last sign, since a page may end in the middle of a code point.
    expect(text.split(shown.at(-1))).toHaveLength(1300 + 1);
    expect(reach).toBeLessThan(RIGHT_EDGE);
  },
);
