import { identityOf, keptWorkOf, signOut } from "@ronda/auth";
import type { User } from "@ronda/contract";
import { useState } from "react";
import { toastFailure } from "../errors/toast-failure";
import { LogOutDialog } from "./log-out-dialog";

/** Render `dialog`, which asks first if there is unsent work. */
export function useLogOut() {
  const [isAsking, setAsking] = useState(false);

  return {
    async logOut(user: User) {
      const unsent = await keptWorkOf(identityOf(user)).all();
      if (unsent.length) setAsking(true);
      else await signOut().catch(toastFailure);
    },
    dialog: isAsking && <LogOutDialog onClose={() => setAsking(false)} />,
  };
}
