import { z } from "zod";
import { saying } from "./fields";

const Document = z.object({
  customization: z.object({ is_custom_dashboard_logo: z.boolean() }),
});

/** Reads a company's `config.custom_dashboard` as: show its own logo? */
export const CustomDashboard = z
  .string()
  .max(1000, { abort: true })
  .transform((text, context) => {
    try {
      const { customization } = Document.parse(JSON.parse(text));
      return customization.is_custom_dashboard_logo;
    } catch {
      const example = writeCustomDashboard(true);
      context.addIssue({
        code: "custom",
        ...saying({
          en: `Send JSON such as ${example}.`,
          id: `Kirim JSON seperti ${example}.`,
        }),
      });
      return z.NEVER;
    }
  });

export function writeCustomDashboard(hasOwnLogo: boolean): string {
  return JSON.stringify({
    customization: { is_custom_dashboard_logo: hasOwnLogo },
  });
}
