import { callApi, invalidate } from "@ronda/api-client";
import { useCan, useUser } from "@ronda/auth";
import { updateProfile } from "@ronda/contract";
import { MAIL_TOPIC_LABELS, mailTopicsOf, type MailTopic } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { Form, FormCheckbox, Toggle, useLanguage } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { Refusal, showRefusalIn } from "../confirming";
import { SaveButton } from "../save-button";
import { useTexts } from "./texts";

type Wanted = Partial<Record<MailTopic, boolean>>;

export function TopicsForm({ muted }: { muted: MailTopic[] }) {
  const t = useTexts();
  const language = useLanguage();
  const { _id: id, role } = useUser();
  const seesScans = useCan()("scan:read");
  const topics = mailTopicsOf(role).filter(
    (topic) => topic !== "scans" || seesScans,
  );
  const form = useForm<Wanted>({
    values: Object.fromEntries(
      topics.map((topic) => [topic, !muted.includes(topic)]),
    ),
  });

  async function save(wanted: Wanted) {
    const muted_topics = topics.filter((topic) => !wanted[topic]);
    await callApi(updateProfile, { params: { id }, body: { muted_topics } });
    form.reset(wanted);
    invalidate(["Account"]);
    toast.success(t("saved"));
  }

  return (
    <Form
      form={form}
      spacing={1.5}
      onSubmit={form.handleSubmit((wanted) =>
        save(wanted).catch(showRefusalIn(form)),
      )}
      sx={{ p: 2 }}
    >
      {topics.map((topic) => (
        <FormCheckbox
          key={topic}
          name={topic}
          label={MAIL_TOPIC_LABELS[topic][language]}
        />
      ))}
      <Toggle
        kind="checkbox"
        label={t("security")}
        helperText={t("securityHint")}
        checked
        disabled
        onChange={() => undefined}
      />
      <Refusal />
      <SaveButton />
    </Form>
  );
}
