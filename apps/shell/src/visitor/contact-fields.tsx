import { FormTextField } from "@ronda/ui";
import { useTexts } from "./texts";

export const BLANK_CONTACT = {
  full_name: "",
  company_name: "",
  email: "",
  phone: "",
};

const FIELDS = [
  { name: "full_name", autoComplete: "name" },
  { name: "company_name", autoComplete: "organization" },
  { name: "email", type: "email", autoComplete: "email" },
  { name: "phone", type: "tel", autoComplete: "tel" },
] as const;

/** How staff can answer someone who has no account. */
export function ContactFields() {
  const t = useTexts();

  return FIELDS.map((field) => (
    <FormTextField key={field.name} {...field} label={t(field.name)} />
  ));
}
