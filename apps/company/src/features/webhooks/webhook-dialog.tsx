import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { useCan } from "@ronda/auth";
import {
  WebhookFields,
  type Webhook,
  type WebhookWithSecret,
} from "@ronda/contract";
import {
  subjectOfEvent,
  WEBHOOK_EVENT_LABELS,
  WEBHOOK_EVENTS,
  WEBHOOK_FORMATS,
  WEBHOOK_SUBJECTS,
  type WebhookEvent,
} from "@ronda/domain";
import {
  FormCheckbox,
  FormChips,
  FormDialog,
  FormRadioCards,
  FormTextField,
  useLanguage,
} from "@ronda/ui";
import { useForm } from "react-hook-form";
import { z } from "zod";
import { useChangeWebhook, useCreateWebhook } from "./endpoints";
import { useTexts } from "./texts";

/** An empty address keeps the present one. The server judges any other. */
const EditedFields = WebhookFields.extend({ url: z.string().trim() });

interface WebhookDialogProps {
  /** Without one, it adds one. */
  webhook?: Webhook;
  onCreated?: (made: WebhookWithSecret) => unknown;
  onClose: () => void;
}

export function WebhookDialog({
  webhook,
  onCreated,
  onClose,
}: WebhookDialogProps) {
  const t = useTexts();
  const language = useLanguage();
  const can = useCan();
  const [create] = useCreateWebhook();
  const [change] = useChangeWebhook();
  const mayHear = (event: WebhookEvent) =>
    can(WEBHOOK_SUBJECTS[subjectOfEvent(event)]);
  const offered = WEBHOOK_EVENTS.filter(
    (event) => mayHear(event) || webhook?.events.includes(event),
  );
  const form = useForm<WebhookFields>({
    resolver: contractResolver(webhook ? EditedFields : WebhookFields),
    defaultValues: {
      name: webhook?.name ?? "",
      url: "",
      format: webhook?.format ?? "standard",
      events: webhook?.events ?? [],
      include_titles: webhook?.include_titles ?? false,
    },
  });

  async function save(body: WebhookFields) {
    if (webhook) {
      await change({
        params: { id: webhook._id },
        body: { ...body, url: body.url || undefined },
      }).unwrap();
    } else {
      const made = await create({ body }).unwrap();
      onCreated?.(made);
    }
    onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t(webhook ? "editTitle" : "add")}
      confirmLabel={t("save")}
      onSubmit={(body) =>
        save(body).catch((error) => showFieldErrors(form, error))
      }
      onClose={onClose}
    >
      <FormTextField
        autoFocus
        name="name"
        label={t("name")}
        autoComplete="off"
      />
      <FormRadioCards
        name="format"
        label={t("format")}
        options={WEBHOOK_FORMATS.map((value) => ({
          value,
          label: t(value),
          hint: t(`${value}.hint`),
        }))}
      />
      <FormTextField
        name="url"
        type="url"
        label={t("url")}
        placeholder="https://"
        helperText={
          webhook ? t("urlKept", { host: webhook.host }) : t("urlHint")
        }
        autoComplete="off"
      />
      <FormChips
        name="events"
        label={t("events")}
        helperText={t("eventsHint")}
        options={offered.map((value) => ({
          value,
          label: WEBHOOK_EVENT_LABELS[value][language],
        }))}
      />
      <FormCheckbox
        name="include_titles"
        label={t("includeTitles")}
        helperText={t("titlesHint")}
      />
    </FormDialog>
  );
}
