import type { IncidentReport } from "@ronda/contract";
import {
  DATA_KIND_LABELS,
  DATA_KINDS,
  NOTICE_STATE_LABELS,
} from "@ronda/domain";
import type { LabelledValue, OutlineSection, Voice } from "./outline";
import { detailed, tableOf } from "./table-of";

export function breachSection(
  { breach, notices, made_at }: IncidentReport,
  voice: Voice,
): OutlineSection {
  const { language, t, time } = voice;
  return {
    title: t(!breach && notices.length ? "notices" : "breach"),
    ...(breach ? { facts: factsOf(breach, voice) } : { note: t("notABreach") }),
    table: tableOf(
      notices,
      [
        t("recipient"),
        0.37,
        (one) => detailed(one.name[language], one.channel),
      ],
      [t("knownAt"), 0.21, (one) => time(one.known_at)],
      [
        t("due"),
        0.21,
        ({ due_at }) => (due_at ? time(due_at) : t("noDeadline")),
      ],
      [
        t("state"),
        0.21,
        ({ state, sent_at, due_at }) => {
          const label = NOTICE_STATE_LABELS[state][language];
          if (sent_at) return detailed(label, time(sent_at));
          return detailed(
            label,
            due_at && due_at < made_at ? t("overdue") : null,
          );
        },
      ],
    ),
  };
}

function factsOf(
  breach: NonNullable<IncidentReport["breach"]>,
  { language, t, time }: Voice,
): LabelledValue[] {
  const { data_kinds, other_data, people, is_estimate } = breach;
  const data = [
    ...DATA_KINDS.filter((kind) => data_kinds.includes(kind)).map(
      (kind) => DATA_KIND_LABELS[kind][language],
    ),
    other_data[language] || other_data.id || other_data.en,
  ];
  const count = people?.toLocaleString(language);
  const headCount = count && is_estimate ? `${t("about")} ${count}` : count;
  return [
    { label: t("knownAt"), value: time(breach.known_at) },
    { label: t("people"), value: headCount ?? t("unknown") },
    {
      label: t("data"),
      value: data.filter(Boolean).join("; ") || t("unknown"),
    },
  ];
}
