// First, because it must run before any schema is built.
import "./without-eval";

import { connectApi } from "@ronda/api-client";
import {
  credentials,
  followOtherTabs,
  noteRefusal,
  recheckUser,
  renew,
  restoreSession,
} from "@ronda/auth";
import { EMBED_PREFIX } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { RouterProvider } from "react-router-dom";
import { BadSettings } from "./errors/bad-settings";
import { StartFailed } from "./errors/start-failed";
import { startLanguage } from "./preferences/language";
import { Providers } from "./providers";
import { createEmbedRouter } from "./routing/embed-router";
import { ProgressBar } from "./routing/progress-bar";
import { createRouter } from "./routing/router";
import { loadSettings, SettingsError } from "./settings";
import { SiteProvider } from "./site/site-provider";

async function start(): Promise<ReactNode> {
  try {
    const settings = await loadSettings();
    connectApi({
      baseUrl: settings.api,
      credentials,
      renew,
      noteRefusal,
      report: toast.error,
    });
    // Any site may frame it, so it never holds a session.
    if (location.pathname.startsWith(EMBED_PREFIX)) {
      return (
        <SiteProvider links={settings.links}>
          <RouterProvider router={createEmbedRouter()} />
        </SiteProvider>
      );
    }
    followOtherTabs();
    await restoreSession();
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) recheckUser();
    });
    return (
      <SiteProvider links={settings.links}>
        <ProgressBar />
        <RouterProvider router={createRouter(settings)} />
      </SiteProvider>
    );
  } catch (error) {
    console.error(error);
    if (error instanceof SettingsError) {
      return <BadSettings problems={error.problems} />;
    }
    return <StartFailed />;
  }
}

startLanguage();
void start().then((app) => {
  const root = document.body.appendChild(document.createElement("div"));
  createRoot(root).render(<Providers>{app}</Providers>);
});
