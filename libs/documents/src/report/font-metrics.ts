import type { Metrics } from "./layout/wrap";

/** As much of fontkit's font as a report uses. */
export interface Font {
  unitsPerEm: number;
  hasGlyphForCodePoint(code: number): boolean;
  glyphForCodePoint(code: number): { advanceWidth: number };
  layout(text: string, features?: unknown): unknown;
}

type FontOf = (family: string, bold?: boolean, italics?: boolean) => Font;

export function metricsOf(fontOf: FontOf): Metrics {
  const known = new Map<Font, Map<number, number | undefined>>();

  return ({ font: family = "Text", bold, italics }) => {
    const font = fontOf(family, bold, italics);
    const widths = known.get(font) ?? new Map<number, number | undefined>();
    known.set(font, widths);
    return (code) => {
      if (!widths.has(code)) widths.set(code, advanceOf(font, code));
      return widths.get(code);
    };
  };
}

function advanceOf(font: Font, code: number): number | undefined {
  if (!font.hasGlyphForCodePoint(code)) return undefined;
  return font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm;
}

/**
 * Sets ASCII letter by letter, unless a style asks for `fontFeatures`. Kerning
 * is slow for each new word, and evidence is full of them.
 */
export function skipShaping(font: Font): void {
  const shape = font.layout.bind(font);
  font.layout = (text, features) => {
    if (features || /[^ -~]/.test(text)) return shape(text, features);
    const glyphs = Array.from(text, (letter) =>
      font.glyphForCodePoint(letter.charCodeAt(0)),
    );
    const positions = glyphs.map(({ advanceWidth }) => ({
      xAdvance: advanceWidth,
      yAdvance: 0,
      xOffset: 0,
      yOffset: 0,
    }));
    return {
      glyphs,
      positions,
      // PDFKit scales the positions, and then reads this.
      get advanceWidth() {
        return positions.reduce((width, { xAdvance }) => width + xAdvance, 0);
      },
    };
  };
}
