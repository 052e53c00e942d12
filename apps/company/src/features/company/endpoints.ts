import { defineMutation } from "@ronda/api-client";
import { removeLogo, setLogo } from "@ronda/contract";

// Programs carry their company's logo. The field shows a failure by itself.
const options = { invalidates: ["Company", "Program"], silent: true } as const;

export const useSetLogo = defineMutation(setLogo, options);
export const useRemoveLogo = defineMutation(removeLogo, options);
