/** Each is named in itself, so that its speakers can always find it. */
export const LANGUAGE_OPTIONS = [
  { value: "en", label: "English" },
  { value: "id", label: "Bahasa Indonesia" },
];
