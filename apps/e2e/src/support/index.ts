export { expect } from "@playwright/test";
export { credentialsOf, type Account } from "./accounts";
export { signInAs } from "./api";
export { expectAccessible, expectNoSidewaysScroll } from "./checks";
export { DESKTOP, PHONE, test } from "./fixtures";
export { submitFinding } from "./findings";
export type { NewAccount } from "./new-accounts";
export * from "./shell-actions";
