import { useUser } from "@ronda/auth";
import { QueryState, Section } from "@ronda/ui";
import { useProfile } from "../endpoints";
import { PanelSkeleton } from "../panel-skeleton";
import { useTexts } from "./texts";
import { TopicsForm } from "./topics-form";

export function NotificationsPanel() {
  const t = useTexts();
  const { email } = useUser();

  return (
    <QueryState query={useProfile()} skeleton={<PanelSkeleton />}>
      {({ profile }) => (
        <Section
          title={t("title")}
          description={t("description", { email })}
          flush
        >
          <TopicsForm muted={profile.muted_topics} />
        </Section>
      )}
    </QueryState>
  );
}
