/** Past this many digits, a number no longer holds every one of them. */
export const MAX_DIGITS = 15;

/**
 * Indonesian, English, and thousands set apart by no-break spaces or not at all.
 * A plain space is none: a browser puts one between two pasted lines.
 */
const NOTATIONS = [
  /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d*))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:[\u00a0\u202f]\d{3})+|\d+|(?=[.,]\d))(?:[.,](\d*))?$/,
];

/** The digits on each side of the decimal mark. `1.250` is read as thousands. */
function split(text: string) {
  for (const notation of NOTATIONS) {
    const [, whole, fraction = ""] = notation.exec(text) ?? [];
    if (whole !== undefined)
      return { whole: whole.replace(/\D/g, ""), fraction };
  }
  return undefined;
}

/** Without the currency and the invisible marks that come along with a copy. */
function bare(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^(?:Rp\.?|IDR)\s*|\s?IDR$|[.,]-$/gi, "");
}

/** An amount as an invoice or a spreadsheet writes it, unless it is not whole rupiah. */
export function readRupiah(text: string): number | undefined {
  const digits = split(bare(text));
  return digits &&
    digits.whole.length <= MAX_DIGITS &&
    /^0{0,2}$/.test(digits.fraction)
    ? Number(digits.whole)
    : undefined;
}

/** A count of things, with its thousands set apart in either language or not at all. */
export function readCount(text: string): number | undefined {
  const digits = split(text.trim());
  return digits && !digits.fraction ? Number(digits.whole) : undefined;
}

/**
 * A number rounded half up to two decimals. A lone comma is the decimal mark.
 * `1.250` is refused: it is as likely to mean 1,25 as 1250.
 */
export function readDecimal(text: string): number | undefined {
  const signed = bare(text);
  const unsigned = signed.replace(/^[-−]/, "");
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(unsigned)) return undefined;

  const [, whole, decimals = ""] = /^(\d+),(\d+)$/.exec(unsigned) ?? [];
  const digits = whole ? { whole, fraction: decimals } : split(unsigned);
  if (!digits || digits.whole.length > MAX_DIGITS - 2) return undefined;

  // Rounded on its digits, since 1.005 × 100 is 100.49999… in binary.
  const fraction = digits.fraction.padEnd(3, "0");
  const hundredths =
    Number(digits.whole + fraction.slice(0, 2)) +
    (fraction.charAt(2) >= "5" ? 1 : 0);
  return (signed === unsigned ? hundredths : 0 - hundredths) / 100;
}

export function writeDecimal(value: number): string {
  return String(value).replace(".", ",");
}
