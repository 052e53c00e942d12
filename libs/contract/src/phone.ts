import { parsePhoneNumberFromString } from "libphonenumber-js/min";
import { z } from "zod";
import { saying } from "./fields";

/** As people type it; Indonesian unless it starts with another country's code. */
export const Phone = z
  .string()
  .max(40, { abort: true })
  .transform((text, context) => {
    // A number copied from a chat app comes between invisible direction marks.
    const phone = parsePhoneNumberFromString(text.replace(/\p{Cf}/gu, ""), {
      defaultCountry: "ID",
      extract: false,
    });
    // An extension would be lost, so it is refused.
    if (phone?.isValid() && !phone.ext) return phone.number as string;
    context.addIssue({
      code: "custom",
      ...saying({
        en: "Enter a phone number, such as 0812-3456-7890 or +65 6123 4567.",
        id: "Masukkan nomor telepon, misalnya 0812-3456-7890 atau +65 6123 4567.",
      }),
    });
    return z.NEVER;
  })
  .describe("Stored and returned as +6281234567890.");
