import type { Company } from "@ronda/contract";

export type ProfileValues = ReturnType<typeof profileValuesOf>;

/** An input holds "" where the record holds null, and the API takes it as null. */
export function profileValuesOf({ location, ...company }: Company) {
  return {
    name: company.name,
    website: company.website ?? "",
    industry: company.industry ?? "",
    about: company.about ?? "",
    location: {
      address: location.address ?? "",
      city: location.city ?? "",
      province: location.province ?? "",
      postal_code: location.postal_code ?? "",
      country: location.country,
    },
    pic_name: company.pic_name ?? "",
    pic_email: company.pic_email ?? "",
    pic_phone: company.pic_phone ?? "",
  };
}
