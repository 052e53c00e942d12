import { readCount, readDecimal, readRupiah } from "./read-number";

test.each([
  ["Rp 1.250.000,00", 1_250_000],
  ["1,250,000.00", 1_250_000],
  ["Rp. 1.250.000,-", 1_250_000],
  ["\u200eIDR\u00a01\u202f250\u202f000\n", 1_250_000],
  ["1250000.0", 1_250_000],
  ["1.250", 1250],
  ["1,250", 1250],
  ["500,00", 500],
  ["0", 0],
  ["1.250.000,50", undefined],
  ["1250.000", undefined],
  ["1,5 juta", undefined],
  ["1.25E+06", undefined],
  ["12.34.567", undefined],
  ["1.250,000", undefined],
  ["-500", undefined],
  ["$500", undefined],
  ["500\t600 700", undefined],
  ["500 600", undefined],
  ["9007199254740993", undefined],
  ["Rp", undefined],
])("%j is %s rupiah", (text, amount) => {
  expect(readRupiah(text)).toBe(amount);
});

test.each([
  ["7,5", 7.5],
  ["7.5", 7.5],
  [",5", 0.5],
  ["7,", 7],
  ["1,005", 1.01],
  ["1,004", 1],
  ["9,999", 10],
  ["0.125", 0.13],
  ["-2,345", -2.35],
  ["-0", 0],
  ["Rp 1.250.000,00", 1_250_000],
  ["1,250,000.00", 1_250_000],
  ["1.250,75", 1250.75],
  ["1.250", undefined],
  ["1,2,3", undefined],
  ["1e3", undefined],
  [",", undefined],
  ["99999999999999", undefined],
])("%j is the number %s", (text, number) => {
  expect(readDecimal(text)).toBe(number);
});

test.each([
  ["12.000", 12_000],
  ["12,000", 12_000],
  [" 12000 ", 12_000],
  ["1,5", undefined],
  ["12 ribu", undefined],
])("%j is the count %s", (typed, count) => {
  expect(readCount(typed)).toBe(count);
});
