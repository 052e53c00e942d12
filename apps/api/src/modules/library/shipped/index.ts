import { API } from "./api";
import { BROWSER } from "./browser";
import { INFRASTRUCTURE } from "./infrastructure";
import { INJECTION } from "./injection";
import { MOBILE } from "./mobile";
import { SIGN_IN } from "./sign-in";

export const SHIPPED_WRITE_UPS = [
  ...INJECTION,
  ...BROWSER,
  ...SIGN_IN,
  ...API,
  ...MOBILE,
  ...INFRASTRUCTURE,
];
