import Button from "@mui/material/Button";
import type { Breach } from "@ronda/contract";
import { inEveryLanguage, type Localized } from "@ronda/domain";
import { Fact, Facts, Section, Tag } from "@ronda/ui";
import { useState } from "react";
import { FactsDialog } from "./facts-dialog";
import { useTexts } from "./texts";

/** How far the facts are filled in. The drafts show what they say. */
export function FactsSection(props: { incidentId: string; breach: Breach }) {
  const { facts, known_at, allowed_actions } = props.breach;
  const t = useTexts();
  const [isEditing, setEditing] = useState(false);
  const hasOtherData = Object.values(facts.other_data).some(Boolean);
  const ofBreach = (text: string | Localized) => known_at && text;

  const answers = {
    data: ofBreach(hasOtherData ? facts.other_data : facts.data_kinds.join()),
    people: ofBreach(`${facts.people ?? ""}`),
    when: facts.when,
    how: facts.how,
    handling: facts.handling,
    advice: ofBreach(facts.advice),
    contact: facts.contact,
  };

  return (
    <Section title={t("facts")} description={t("hint")}>
      <Facts>
        {Object.entries(answers).map(
          ([topic, answer]) =>
            answer !== null && (
              <Fact key={topic} label={t(topic as keyof typeof answers)}>
                <Progress {...inEveryLanguage(answer)} />
              </Fact>
            ),
        )}
      </Facts>
      {allowed_actions.includes("edit_facts") && (
        <Button
          fullWidth
          variant="contained"
          onClick={() => setEditing(true)}
          sx={{ mt: 2 }}
        >
          {t("edit")}
        </Button>
      )}
      {isEditing && (
        <FactsDialog {...props} onClose={() => setEditing(false)} />
      )}
    </Section>
  );
}

function Progress({ en, id }: Localized) {
  const t = useTexts();
  if (en && id) return <Tag tone="success">{t("filled")}</Tag>;
  if (!en && !id) return <Tag tone="warning">{t("missing")}</Tag>;
  return <Tag>{t(id ? "only_id" : "only_en")}</Tag>;
}
