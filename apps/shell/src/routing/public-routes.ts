import type { ComponentType } from "react";

const signInPage = () =>
  import("../sign-in/sign-in-page").then((module) => module.SignInPage);

/** The shell's own pages, which need no sign-in and bring their own layout. */
export const PUBLIC_ROUTES: {
  path: string;
  page: () => Promise<ComponentType>;
}[] = [
  { path: "/login", page: signInPage },
  { path: "/login/guardian", page: signInPage },
  { path: "/login/company", page: signInPage },
];
