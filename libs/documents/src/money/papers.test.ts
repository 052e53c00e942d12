import {
  COMPANY_STATEMENT,
  PAYMENT,
  TOP_UP,
  YEARLY_STATEMENT,
} from "../../test/money";
import { readBack } from "../../test/pdf";
import { companyStatementPaper } from "./company-statement";
import { invoicePaper } from "./invoice";
import { yearlyStatementPaper } from "./yearly-statement";

const now = new Date("2026-12-31T18:05:00Z");
const read = (layOut, record, language = "en") =>
  readBack(layOut(record, { language, now }));
const invoice = (changes, language?) =>
  read(invoicePaper, { ...TOP_UP, ...changes }, language);
const missing = ({ text }, parts) =>
  parts.filter((part) => !text.includes(part));

test("an invoice has its parties, Jakarta's dates, its sums and how to pay", async () => {
  expect(
    missing(await invoice({}), [
      "Awaiting transfer",
      "From PT Ronda Malam Indonesia Jl. Contoh No. 1 Jakarta Selatan 12190 NPWP 01.234.567.8-901.000",
      "Billed to PT Toko Nusa Jl. Percobaan No. 22 Bandung 40115 NPWP 0987654321098000",
      "Date of issue 1 September 2026",
      "Due date 15 September 2026",
      "Program: Toko Nusa Bug Bounty Rp 50.000.000",
      "PPN 11% Rp 5.500.000 Total Rp 55.500.000",
      "How to pay Bank Contoh 0012345678",
      "not a tax invoice (faktur pajak)",
      "As recorded on 1 January 2027, 01:05 WIB",
      "Invoice INV-2026-00012 Page 1 of 1",
    ]),
  ).toEqual([]);
});

test("a paid invoice says what arrived, and how that differs", async () => {
  const paid = { status: "received", payment: PAYMENT };
  expect(
    missing(await invoice(paid, "id"), [
      "Referensi transfer 000123",
      "Jumlah diterima Rp 44.400.000 PPN di dalamnya -Rp 4.400.000 Ditambahkan ke saldo Rp 40.000.000",
      "kurang dari total sebesar Rp 11.100.000.",
      "bukan faktur pajak",
      "Halaman 1 dari 1",
    ]),
  ).toEqual([]);

  const exact = await invoice({ ...paid, total: PAYMENT.amount });
  expect(exact.text).not.toMatch(/than the total|How to pay/);
});

test("an engagement's invoice names the service, and adds no funds", async () => {
  const { text } = await invoice({
    purpose: "engagement",
    program: { name: "Checkout Pentest" },
    status: "received",
    payment: PAYMENT,
  });
  expect(text).toMatch(/Security assessment services.*Checkout Pentest/);
  expect(text).toContain("Received, without PPN Rp 40.000.000");
  expect(text).not.toMatch(/top-up|funds/i);
});

test("a cancelled invoice names no account to pay to", async () => {
  const { text } = await invoice({ status: "cancelled" });
  expect(text).toContain("Do not pay it.");
  expect(text).not.toContain("0012345678");
});

test("a character that the font lacks is shown as its code point", async () => {
  const legal_name = "Cafe\u0301 Việt Ж 株🙂\u202e\x1b <b>{x}";
  const { text } = await invoice({ buyer: { ...TOP_UP.buyer, legal_name } });
  expect(text.replaceAll(" ", "")).toContain(
    "CaféViệtЖ<U+682A><U+1F642><U+202E><U+001B><b>{x}",
  );
});

test("text with no spaces wraps inside the margins, over numbered pages", async () => {
  const party = {
    legal_name: "Q".repeat(200),
    address: "Z".repeat(500),
    npwp: null,
  };
  const { text, pages, reach } = await invoice({
    status: "received",
    seller: party,
    buyer: party,
    program: { name: "X".repeat(200) },
    transfer_instructions: "K".repeat(5000),
    payment: { ...PAYMENT, transfer_reference: "Y".repeat(100) },
  });
  const counts = [..."QZXKY"].map((letter) => text.split(letter).length - 1);
  expect(counts).toEqual([400, 1000, 200, 5000, 100]);
  expect(reach).toBeLessThan(548);
  expect(pages[1]).toContain(`Page 2 of ${pages.length}`);
});

test("a company's statement runs from its opening to its closing balance", async () => {
  expect(
    missing(await read(companyStatementPaper, COMPANY_STATEMENT), [
      "1 July 2026 – 30 September 2026 Company Toko Nusa",
      "Opening balance Rp 10.000.000 Top-ups, without PPN Rp 50.000.000",
      "Rewards -Rp 20.000.000 Bonuses -Rp 1.000.000 Platform fees -Rp 2.100.000",
      "Refunds -Rp 5.000.000 Corrections Rp 250.000 Closing balance Rp 32.150.000",
      "at the close Rp 3.000.000",
    ]),
  ).toEqual([]);
});

test("a yearly statement has its sums and its months, on one page", async () => {
  expect(
    missing(await read(yearlyStatementPaper, YEARLY_STATEMENT, "id"), [
      "Sari Wulandari @sari",
      "Saldo awal Rp 1.000.000 Imbalan Rp 12.000.000 Bonus Rp 500.000",
      "Honor penugasan Rp 3.000.000 Pajak dipotong -Rp 312.500 Koreksi Rp 75.000",
      "Dibayar ke rekening -Rp 9.000.000 Saldo akhir Rp 7.262.500",
      "akhir periode Rp 2.000.000",
      "Maret 12.000.000 500.000 – -312.500 – –",
      "Desember – – 3.000.000 – 75.000 -9.000.000",
      "Total 12.000.000 500.000 3.000.000 -312.500 75.000 -9.000.000",
      "Laporan tahunan 2026 Halaman 1 dari 1",
    ]),
  ).toEqual([]);
});

test("an invoice whose transfer has arrived does not ask for another", async () => {
  const { text } = await invoice({ is_being_confirmed: true });
  expect(text).toMatch(/Being confirmed.*Do not pay again/);
  expect(text).not.toContain("How to pay");
});
