import Alert from "@mui/material/Alert";
import {
  moveNotice,
  recordNoticeSent,
  removeNotice,
  undoNoticeSent,
  type BreachNotice,
} from "@ronda/contract";
import { hasGaps } from "@ronda/documents";
import { FormDateTime, FormTextField, useLanguage } from "@ronda/ui";
import { CommandButton } from "../command-button";
import {
  useMoveNotice,
  useRecordSent,
  useRemoveNotice,
  useUndoSent,
} from "../endpoints";
import { KnownAtField, ReasonField, toTheMinute } from "../fields";
import { useTexts } from "../texts";

export function NoticeButtons({ notice }: { notice: BreachNotice }) {
  const { allowed_actions: allowed, known_at, letter } = notice;
  const t = useTexts();
  const inRow = { size: "small", subject: notice.name[useLanguage()] } as const;
  const params = { id: notice._id };
  const [send] = useRecordSent();
  const [unsend] = useUndoSent();
  const [move] = useMoveNotice();
  const [remove] = useRemoveNotice();

  return (
    <>
      {allowed.includes("send") && (
        <CommandButton
          {...inRow}
          label={t("send")}
          description={t("sendHint")}
          schema={recordNoticeSent.body}
          defaults={() => ({ sent_at: toTheMinute(new Date()), channel: "" })}
          send={(body) => send({ params, body })}
        >
          {Object.values(letter).every(hasGaps) && (
            <Alert severity="warning">{t("sendGaps")}</Alert>
          )}
          <FormDateTime name="sent_at" label={t("whenSent")} />
          <FormTextField
            name="channel"
            label={t("channel")}
            helperText={t("channelHint")}
          />
        </CommandButton>
      )}
      {allowed.includes("unsend") && (
        <CommandButton
          {...inRow}
          destructive
          label={t("unsend")}
          description={t("unsendHint")}
          schema={undoNoticeSent.body}
          defaults={() => ({ reason: "" })}
          send={(body) => unsend({ params, body })}
        >
          <ReasonField />
        </CommandButton>
      )}
      {allowed.includes("move") && (
        <CommandButton
          {...inRow}
          label={t("move")}
          description={t("moveHint")}
          confirmLabel={t("save")}
          schema={moveNotice.body}
          defaults={() => ({ known_at, reason: "" })}
          send={(body) => move({ params, body })}
        >
          <KnownAtField />
          <ReasonField />
        </CommandButton>
      )}
      {allowed.includes("remove") && (
        <CommandButton
          {...inRow}
          destructive
          label={t("remove")}
          description={t("removeHint")}
          schema={removeNotice.body}
          defaults={() => ({ reason: "" })}
          send={(body) => remove({ params, body })}
        >
          <ReasonField />
        </CommandButton>
      )}
    </>
  );
}
