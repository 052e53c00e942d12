import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import type { listMail, MailStatus, ResponseOf } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import {
  DateTime,
  PlainText,
  RowTitle,
  Tag,
  type Column,
  type Tone,
} from "@ronda/ui";
import { useRetryMail } from "../endpoints";
import { useTexts } from "./texts";

type Mail = ResponseOf<typeof listMail>["mail"][number];

const TONES: Record<MailStatus, Tone> = {
  waiting: "warning",
  sent: "success",
  failed: "error",
};

export function useMailColumns(): Column<Mail>[] {
  const t = useTexts();

  return [
    {
      id: "mail",
      header: t("mail"),
      cell: ({ subject, to, error }) => (
        <div>
          <RowTitle title={subject} caption={to} />
          {error && (
            <Typography variant="caption" component="p" color="error">
              <PlainText>{error}</PlainText>
            </Typography>
          )}
        </div>
      ),
    },
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: (mail) => (
        <Box sx={{ display: "flex", alignItems: "center", gap: 1 }}>
          <Tag dot tone={TONES[mail.status]}>
            {t(mail.status)}
          </Tag>
          {mail.allowed_actions.includes("retry") && (
            <RetryButton id={mail._id} />
          )}
        </Box>
      ),
    },
    {
      id: "attempts",
      header: t("attempts"),
      align: "right",
      showFrom: "lg",
      onCard: "hidden",
      cell: (mail) => mail.attempts,
    },
    {
      id: "created_at",
      header: t("queued"),
      onCard: "bare",
      cell: (mail) => <DateTime value={mail.created_at} />,
    },
  ];
}

function RetryButton({ id }: { id: string }) {
  const t = useTexts();
  const [retryMail, { isLoading }] = useRetryMail();

  async function retry() {
    const { error } = await retryMail({ params: { id } });
    if (!error) toast.success(t("retried"));
  }

  return (
    <Button size="small" loading={isLoading} onClick={retry}>
      {t("retry")}
    </Button>
  );
}
