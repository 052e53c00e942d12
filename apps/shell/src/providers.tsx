import { store } from "@ronda/api-client";
import { Toaster } from "@ronda/notifications";
import { RondaThemeProvider } from "@ronda/ui";
import type { ReactNode } from "react";
import { Provider } from "react-redux";
import { LastResort } from "./errors/last-resort";

export function Providers({ children }: { children: ReactNode }) {
  return (
    <LastResort>
      <Provider store={store}>
        <RondaThemeProvider>
          {children}
          <Toaster />
        </RondaThemeProvider>
      </Provider>
    </LastResort>
  );
}
