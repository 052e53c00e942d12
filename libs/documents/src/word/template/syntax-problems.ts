import type { Localized } from "@ronda/domain";
import { excerpt, FILE_PROBLEMS } from "./problems";

/** What docxtemplater throws, at the top and for each mistake. */
interface TemplateError {
  properties?: {
    id?: string;
    xtag?: string;
    context?: string;
    openingtag?: string;
    closingtag?: string;
    lastPair?: { left: string };
    pair?: { left: string };
    errors?: TemplateError[];
  };
}

export function syntaxProblemsOf(error: unknown): Localized[] {
  const { properties = {} } = error as TemplateError;
  if (properties.errors) return properties.errors.flatMap(syntaxProblemsOf);
  return [problemOf(properties)];
}

function problemOf(
  details: NonNullable<TemplateError["properties"]>,
): Localized {
  const { id, xtag = "", context = "", lastPair, pair } = details;
  const tag = excerpt(xtag);

  switch (id) {
    case "unclosed_tag":
      return {
        en: `The tag {${tag} is not closed. Add }.`,
        id: `Tag {${tag} belum ditutup. Tambahkan }.`,
      };
    case "unopened_tag":
      return {
        en: `The } after “${context.slice(-40)}” closes no tag. Add {, or remove it.`,
        id: `Tanda } setelah “${context.slice(-40)}” tidak menutup tag apa pun. Tambahkan {, atau hapus tanda itu.`,
      };
    case "duplicate_open_tag":
    case "duplicate_close_tag":
      return {
        en: `A brace is doubled in ${tag}. A tag has one on each side.`,
        id: `Ada kurung kurawal ganda pada ${tag}. Tag hanya memakai satu di setiap sisi.`,
      };
    case "unclosed_loop":
      return {
        en: `{#${tag}} is not closed. Add {/${tag}}.`,
        id: `{#${tag}} belum ditutup. Tambahkan {/${tag}}.`,
      };
    case "unopened_loop":
      return {
        en: `{/${tag}} closes nothing. Add {#${tag}} before it.`,
        id: `{/${tag}} tidak menutup apa pun. Tambahkan {#${tag}} sebelumnya.`,
      };
    case "closing_tag_does_not_match_opening_tag": {
      const [opened, closed] = [details.openingtag, details.closingtag].map(
        (name) => excerpt(name ?? ""),
      );
      return {
        en: `{#${opened}} is closed by {/${closed}}. Close it with {/${opened}}.`,
        id: `{#${opened}} ditutup oleh {/${closed}}. Tutup dengan {/${opened}}.`,
      };
    }
    case "raw_xml_tag_should_be_only_text_in_paragraph":
    case "raw_tag_outerxml_invalid":
      return {
        en: `{@${tag}} must be alone in its paragraph.`,
        id: `{@${tag}} harus berdiri sendiri dalam paragrafnya.`,
      };
    case "loop_position_invalid":
    case "unbalanced_loop_tags": {
      const named = [xtag, lastPair?.left, pair?.left]
        .flatMap((name) => (name ? `{#${excerpt(name)}}` : []))
        .join(", ");
      const { en, id } = FILE_PROBLEMS.tangled;
      return { en: `${named}: ${en}`, id: `${named}: ${id}` };
    }
    default:
      return FILE_PROBLEMS.damaged;
  }
}
