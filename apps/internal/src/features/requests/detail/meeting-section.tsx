import type { Meeting, ProjectRequest } from "@ronda/contract";
import { OFFERING_LABELS } from "@ronda/domain";
import {
  DateTime,
  Fact,
  Facts,
  NoValue,
  PlainText,
  Section,
  useLanguage,
} from "@ronda/ui";
import { useTexts } from "./texts";

interface MeetingSectionProps {
  request: ProjectRequest;
  meeting: Meeting;
}

export function MeetingSection({ request, meeting }: MeetingSectionProps) {
  const t = useTexts();
  const language = useLanguage();
  const { notes, created_at } = request;
  const { interests, preferred_at } = meeting;
  const labels = interests.map((one) => OFFERING_LABELS[one][language]);

  return (
    <Section title={t("wanted")} description={<DateTime value={created_at} />}>
      <Facts>
        <Fact label={t("interests")}>{labels.join(", ") || <NoValue />}</Fact>
        <Fact label={t("preferredAt")}>
          {preferred_at ? <DateTime value={preferred_at} /> : <NoValue />}
        </Fact>
        <Fact label={t("message")}>
          {notes ? <PlainText>{notes}</PlainText> : <NoValue />}
        </Fact>
      </Facts>
    </Section>
  );
}
