import { readBack } from "../../test/pdf";
import { estimatePaper } from "./estimate";

const line = { name: "", asset_type: "web", size: "small", days: 3 };
const estimate = {
  service: "cpp",
  lines: [line],
  added_days: 2,
  days: 5,
  day_rate: 5_000_000,
  amount: 25_000_000,
  vat_rate: 11,
  vat: 2_750_000,
  total: 27_750_000,
};
const now = new Date("2026-12-31T18:05:00Z");
const read = (sheet, language) =>
  readBack(estimatePaper(sheet, { language, now }));

// prettier-ignore
test.each([
  ["en", ["Not an offer", "PT Ronda Malam", "1 January 2027", "Request REQ-1", "Website, small: Up to 15 pages", "minimum 2 Days of work 5", "Subtotal Rp 25.000.000 PPN 11% Rp 2.750.000 Estimated total Rp 27.750.000", "an estimate, not an offer"]],
  ["id", ["Bukan penawaran", "1 Januari 2027", "Situs web, kecil", "Perkiraan total Rp 27.750.000"]],
])("an estimate in %s shows its sums, and that it is no offer", async (language, parts) => {
  const sheet = { estimate, issuer: "PT Ronda Malam", reference: "REQ-1" };
  const { text } = await read(sheet, language);
  expect(parts.filter((part) => !text.includes(part))).toEqual([]);
});

test("fifty long names stay on the page, whole", async () => {
  const lines = Array(50).fill({ ...line, name: "w".repeat(500) });
  const { text, reach } = await read(
    { estimate: { ...estimate, lines } },
    "en",
  );
  expect(text.match(/w{2,}|(?<=w )w\b/g).join("")).toHaveLength(25_000);
  expect(reach).toBeLessThan(548);
});
