import { API_PREFIX } from "@ronda/contract";
import {
  ErrorState,
  Loading,
  NewTabButton,
  Page,
  RowsSkeleton,
} from "@ronda/ui";
import { LandingLayout } from "../layout/landing-layout";
import { useLoaded } from "../routing/use-loaded";
import { CallBrowser } from "./call-browser";
import { apiDocument, loadCalls } from "./load-calls";
import { useTexts } from "./texts";

export function ApiReferencePage() {
  const t = useTexts();
  const { value: calls, error, retry } = useLoaded(loadCalls);

  return (
    <LandingLayout>
      <Page
        title={t("title")}
        subtitle={t("subtitle")}
        actions={
          <NewTabButton href={API_PREFIX + apiDocument.path}>
            {t("document")}
          </NewTabButton>
        }
      >
        {calls && <CallBrowser calls={calls} />}
        {error && <ErrorState onRetry={retry} />}
        {!calls && !error && (
          <Loading>
            <RowsSkeleton />
          </Loading>
        )}
      </Page>
    </LandingLayout>
  );
}
