import type { Localized } from "./language";

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;
export const MIN_PASSWORD_STRENGTH = 3;

export type PasswordStrength = 0 | 1 | 2 | 3 | 4;

/** A password must pass each of these, and be strong enough. */
export const PASSWORD_CHECKLIST: {
  label: Localized;
  isMet(password: string): boolean;
}[] = [
  {
    label: { en: "Min. 8 Characters", id: "Min. 8 Karakter" },
    isMet: (password) => [...password].length >= MIN_PASSWORD_LENGTH,
  },
  {
    label: { en: "Uppercase", id: "Huruf Besar" },
    isMet: (password) => /\p{Lu}/u.test(password),
  },
  {
    label: { en: "Lowercase", id: "Huruf Kecil" },
    isMet: (password) => /\p{Ll}/u.test(password),
  },
];

export const PASSWORD_STRENGTH_LABELS: Record<PasswordStrength, Localized> = {
  0: { en: "Very Weak", id: "Sangat Lemah" },
  1: { en: "Weak", id: "Lemah" },
  2: { en: "Moderate", id: "Sedang" },
  3: { en: "Strong", id: "Kuat" },
  4: { en: "Very Strong", id: "Sangat Kuat" },
};

/** The dictionaries are large, so they load on the first call. */
export async function passwordStrength(
  password: string,
): Promise<PasswordStrength> {
  return (await import("./password-strength")).strengthOf(password);
}

/** The whole rule, for a form and the server alike. Null if it is met. */
export async function passwordProblem(
  password: string,
): Promise<Localized | null> {
  if (!PASSWORD_CHECKLIST.every(({ isMet }) => isMet(password))) {
    return {
      en: "Use at least 8 characters, with an uppercase and a lowercase letter.",
      id: "Gunakan minimal 8 karakter, dengan huruf besar dan huruf kecil.",
    };
  }
  if ((await passwordStrength(password)) >= MIN_PASSWORD_STRENGTH) return null;
  return {
    en: "This password is too easy to guess. Add a few unrelated words.",
    id: "Kata sandi ini terlalu mudah ditebak. Tambahkan beberapa kata yang tidak berkaitan.",
  };
}
