import Timer from "@mui/icons-material/TimerOutlined";
import { formatTimeSpan } from "@ronda/domain";
import {
  defineTexts,
  formatDateTime,
  Tag,
  useLanguage,
  useNow,
} from "@ronda/ui";

const HOUR = 3_600_000;

const useTexts = defineTexts("countdown", {
  left: { en: "{{span}} left", id: "Sisa {{span}}" },
  overdue: { en: "{{span}} overdue", id: "Lewat {{span}}" },
});

/** The time to or since a deadline, and how urgent that is. */
export function useCountdown(dueAt: string) {
  const t = useTexts();
  const language = useLanguage();
  const left = Date.parse(dueAt) - useNow();
  const span = formatTimeSpan(Math.abs(left), language);

  return {
    text: t(left > 0 ? "left" : "overdue", { span }),
    tone: left > 6 * HOUR ? "warning" : "error",
  } as const;
}

export function Countdown({ dueAt }: { dueAt: string }) {
  const language = useLanguage();
  const { text, tone } = useCountdown(dueAt);

  return (
    <Tag tone={tone} icon={<Timer />}>
      <time dateTime={dueAt} title={formatDateTime(new Date(dueAt), language)}>
        {text}
      </time>
    </Tag>
  );
}
