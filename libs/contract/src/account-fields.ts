import { MAX_PASSWORD_LENGTH } from "@ronda/domain";
import { z } from "zod";
import { plainText, saying } from "./fields";

export const Email = z.string().trim().toLowerCase().max(254).pipe(z.email());

export const GivenPassword = z.string().min(1).max(1024);

/** The server also holds it to `passwordProblem`, as a form should. */
export const NewPassword = z
  .string()
  .min(1)
  .max(MAX_PASSWORD_LENGTH)
  .describe(
    "At least 8 characters, an uppercase and a lowercase letter, and a zxcvbn score of 3.",
  );

export const SecondFactorCode = z
  .string()
  .trim()
  .min(1)
  .max(40)
  .describe("Six digits from the authenticator app, or a recovery code.");

/** Asked again before a change that would let someone keep an account. */
export const CurrentPassword = z
  .string()
  .max(1024)
  .optional()
  .describe(
    "An account that has none must have signed in within ten minutes, or gets a 403 sign_in_again.",
  );

export const LinkToken = z.string().trim().min(1).max(200);

/** One line: a name goes into the subject of a mail and the cell of a table. */
export function oneLine(maxLength: number) {
  return plainText(maxLength).overwrite((text) => text.replace(/\s+/g, " "));
}

export const Name = oneLine(100).min(1);

export const Reason = plainText(500).min(1);

/** Empty, like null, clears the field. */
export function clearable<Output>(field: z.ZodType<Output, string>) {
  return z
    .string()
    .trim()
    .nullable()
    .transform((text) => text || null)
    .pipe(field.nullable());
}

/** Those that would pass for staff, or collide with a page's address. */
const RESERVED = /^(admin|superadmin|staff|support|ronda|root|null|deleted)$/;

export const Username = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((text) => text.replace(/^@/, ""))
  .min(3)
  .max(30)
  .refine(
    (text) => /^[a-z0-9][a-z0-9_-]*$/.test(text),
    saying({
      en: "Use letters, digits, - and _, and start with a letter or digit.",
      id: "Gunakan huruf, angka, - dan _, diawali huruf atau angka.",
    }),
  )
  .refine(
    (text) => !RESERVED.test(text),
    saying({
      en: "This username is reserved.",
      id: "Nama pengguna ini tidak dapat dipakai.",
    }),
  );

const WebUrl = z.httpUrl();

/** `example.com` is taken as `https://example.com`. */
export const Website = plainText(200)
  .overwrite((text) => (/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`))
  .refine(
    (text) => WebUrl.safeParse(text).success,
    saying({
      en: "Enter a web address, such as example.com.",
      id: "Masukkan alamat situs, misalnya contoh.co.id.",
    }),
  );

export const GrantRecord = z.object({
  application: z.string(),
  module: z.string(),
  action: z.string(),
});

export const Suspension = z
  .object({
    at: z.iso.datetime(),
    reason: z.string().nullable().describe("Null for finance."),
  })
  .nullable();

export const PictureUpload = z.object({
  file: z.file().describe("PNG, JPEG, GIF or WebP, under 5 MB."),
});
