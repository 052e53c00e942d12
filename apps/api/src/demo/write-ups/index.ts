import { CONFIGURATION } from "./configuration";
import { INJECTION } from "./injection";
import { MOBILE } from "./mobile";
import { PAYMENTS } from "./payments";
import { PERSONAL_DATA } from "./personal-data";
import { SIGN_IN } from "./sign-in";
import type { WriteUp } from "./write-up";

export type { WriteUp };

export const WRITE_UPS: WriteUp[] = [
  ...CONFIGURATION,
  ...INJECTION,
  ...MOBILE,
  ...PAYMENTS,
  ...PERSONAL_DATA,
  ...SIGN_IN,
];
