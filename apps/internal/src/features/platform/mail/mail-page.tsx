import Button from "@mui/material/Button";
import { useUser } from "@ronda/auth";
import { MAIL_STATUSES, writeFilters } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { DataTable, Stat, Stats, useListState } from "@ronda/ui";
import { useOutbox } from "../../../installation/endpoints";
import { MailAlert } from "../../../installation/mail-alert";
import { useSendTestMail } from "../endpoints";
import { PlatformPage } from "../platform-page";
import { useTexts } from "./texts";
import { useMailColumns } from "./use-mail-columns";

/** Mail leaves in the background, and nothing signals that it has. */
const WATCHED = { pollingInterval: 5000, skipPollingIfUnfocused: true };

export function MailPage() {
  const t = useTexts();
  const list = useListState({
    filters: [
      {
        field: "status",
        type: "selectmultiple",
        label: t("status"),
        options: MAIL_STATUSES.map((value) => ({ value, label: t(value) })),
      },
    ],
    sorts: [{ field: "created_at", label: t("queued") }],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const outbox = useOutbox(
    { query: { page, limit, sort, search, q: writeFilters(values) } },
    WATCHED,
  );
  // The totals are the same on every page of the list.
  const totals = { ...outbox, currentData: outbox.data };

  return (
    <PlatformPage tab="mail" subtitle={t("subtitle")} actions={<TestButton />}>
      {outbox.data && <MailAlert outbox={outbox.data} />}
      <Stats>
        <Stat
          label={t("delivery")}
          hint={outbox.data && t(`${outbox.data.delivery}.hint`)}
          query={totals}
          value={({ delivery }) => t(delivery)}
        />
        {(["waiting", "failed"] as const).map((status) => (
          <Stat
            key={status}
            label={t(status)}
            hint={t(`${status}.hint`)}
            to={`?status=${status}`}
            query={totals}
            value={(data) => data[status]}
          />
        ))}
      </Stats>
      <DataTable
        label={t("queue")}
        searchLabel={t("search")}
        list={list}
        query={outbox}
        rows={(data) => data.mail}
        columns={useMailColumns()}
        empty={{ title: t("empty"), description: t("emptyHint") }}
      />
    </PlatformPage>
  );
}

function TestButton() {
  const t = useTexts();
  const { email } = useUser();
  const [sendTest, { isLoading }] = useSendTestMail();

  async function send() {
    const { error } = await sendTest();
    if (!error) toast.success(t("testQueued", { email }));
  }

  return (
    <Button variant="contained" loading={isLoading} onClick={send}>
      {t("sendTest")}
    </Button>
  );
}
