import type { PentestReport } from "@ronda/contract";
import { adoptStyles } from "./content/adopt-styles";
import { updateFieldsOnOpening, withContents } from "./content/contents";
import { Media } from "./content/media";
import { Numbering } from "./content/numbering";
import { defaultPackage } from "./default/default-template";
import { mendCopies } from "./package/mend-copies";
import { compileTemplate } from "./template/compile-template";
import { unpack } from "./template/open-template";
import { reportValues, type CitedCertificate } from "./values/report-values";

export interface WordOrder {
  report: PentestReport;
  /** By url. */
  pictures: Map<string, Uint8Array>;
  /** One that passed `checkTemplate`. The default, if left out. */
  template?: Uint8Array;
  certificate?: CitedCertificate;
  form?: Record<string, string | null>;
}

export function fillTemplate(order: WordOrder): Uint8Array {
  const { report, pictures, template, certificate, form = {} } = order;
  const { language } = report;
  const word = template ? unpack(template) : defaultPackage(language);
  const styles = adoptStyles(word);
  const media = new Media(word, pictures);
  const numbering = new Numbering(word);

  const answers = Object.entries(form).map(([key, text]) => [
    `form.${key}`,
    text,
  ]);
  const filled = compileTemplate(word).fill(
    { ...reportValues(report, certificate), ...Object.fromEntries(answers) },
    (write, room) =>
      styles.restyled(write({ language, media, numbering, room })),
  );
  const { mainPath } = word;
  const body = withContents(filled.get(mainPath) ?? "", styles);
  mendCopies(word, filled.set(mainPath, body));

  if (/<w:instrText[^>]*>\s*TOC\b/.test(body)) updateFieldsOnOpening(word);
  numbering.save();
  media.save();
  return word.zip();
}
