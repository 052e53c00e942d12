import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { AccountText, type Incident } from "@ronda/contract";
import {
  INCIDENT_ACCOUNT_LABELS,
  INCIDENT_ACCOUNTS,
  type IncidentAccount,
} from "@ronda/domain";
import {
  Form,
  FormTextField,
  LeaveGuard,
  PlainText,
  Section,
  useLanguage,
} from "@ronda/ui";
import { useState } from "react";
import { ClashAlert } from "../detail/clash-alert";
import { useDetailTexts } from "../detail/texts";
import { useEdit } from "../detail/use-edit";
import { useTextDraft } from "../detail/use-text-draft";
import { useOverviewTexts } from "./texts";

/** One is edited at a time, since a page can have only one `LeaveGuard`. */
export function Accounts({ incident }: { incident: Incident }) {
  const say = useOverviewTexts();
  const language = useLanguage();
  const [edited, setEdited] = useState<IncidentAccount>();
  const mayEdit = incident.allowed_actions.includes("annotate");

  return INCIDENT_ACCOUNTS.map((account) => {
    const title = INCIDENT_ACCOUNT_LABELS[account][language];
    const text = incident.accounts[account];
    const verb = say(text ? "edit" : "write");
    return (
      <Section
        key={account}
        title={title}
        actions={
          mayEdit && (
            <Button
              size="small"
              aria-label={`${verb}: ${title}`}
              disabled={edited !== undefined}
              onClick={() => setEdited(account)}
            >
              {verb}
            </Button>
          )
        }
      >
        {account === edited ? (
          <AccountForm
            incident={incident}
            account={account}
            onClose={() => setEdited(undefined)}
          />
        ) : (
          <Typography color={text ? undefined : "textSecondary"}>
            <PlainText>{text || say(`ask.${account}`)}</PlainText>
          </Typography>
        )}
      </Section>
    );
  });
}

interface AccountFormProps {
  incident: Incident;
  account: IncidentAccount;
  onClose: () => void;
}

function AccountForm({ incident, account, onClose }: AccountFormProps) {
  const t = useDetailTexts();
  const say = useOverviewTexts();
  const [save, isSaving] = useEdit(incident);
  const { form, clash } = useTextDraft(incident.accounts[account], AccountText);
  const submit = form.handleSubmit(async ({ text }) => {
    if (await save({ accounts: { [account]: text } })) onClose();
  });

  return (
    <Form form={form} onSubmit={submit}>
      <FormTextField
        autoFocus
        multiline
        minRows={4}
        name="text"
        label={say(`ask.${account}`)}
      />
      {clash && <ClashAlert {...clash} />}
      <Box sx={{ display: "flex", justifyContent: "flex-end", gap: 1 }}>
        <Button variant="outlined" disabled={isSaving} onClick={onClose}>
          {say("cancel")}
        </Button>
        <Button
          type="submit"
          variant="contained"
          loading={isSaving}
          disabled={!!clash}
        >
          {t("save")}
        </Button>
      </Box>
      <LeaveGuard when={form.formState.isDirty} />
    </Form>
  );
}
