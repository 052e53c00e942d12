import Alert from "@mui/material/Alert";
import Skeleton from "@mui/material/Skeleton";
import { isApiError } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import type { Incident } from "@ronda/contract";
import { INCIDENTS_PATHS } from "@ronda/domain";
import { FormChips, FormDialog, FormSwitch, QueryState } from "@ronda/ui";
import { useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { showRefusal } from "../../refusals";
import { useChangeAccess, useResponseTeam } from "../endpoints";
import { useTexts } from "../texts";
import { useAccessTexts } from "./texts";

interface Access {
  is_restricted: boolean;
  people: string[];
}

function accessOf(incident: Incident, userId: string): Access {
  const { is_restricted, people, lead } = incident;
  const first = new Set([userId, lead?._id ?? userId]);
  return {
    is_restricted,
    people: is_restricted ? people.map(({ _id }) => _id) : [...first],
  };
}

/** Only the difference is sent, so what a colleague changes meanwhile stands. */
function changeBetween(from: Access, to: Access) {
  const isSwitched = to.is_restricted !== from.is_restricted;
  return {
    ...(isSwitched && { is_restricted: to.is_restricted }),
    ...(to.is_restricted && {
      add: to.people.filter((id) => !from.people.includes(id)),
      remove: from.people.filter((id) => !to.people.includes(id)),
    }),
  };
}

export function AccessDialog(props: {
  incident: Incident;
  onClose: () => void;
}) {
  const { incident, onClose } = props;
  const t = useTexts();
  const say = useAccessTexts();
  const navigate = useNavigate();
  const { _id: userId } = useUser();
  const team = useResponseTeam();
  const [send] = useChangeAccess();
  const [before] = useState(() => accessOf(incident, userId));
  const form = useForm<Access>({ defaultValues: before });
  const [isRestricted, people] = useWatch({
    control: form.control,
    name: ["is_restricted", "people"],
  });
  const isLeaving = isRestricted && !people.includes(userId);

  async function submit(after: Access) {
    const { error } = await send({
      params: { id: incident._id },
      body: changeBetween(before, after),
    });
    if (isApiError(error) && error.status === 422)
      form.setError("people", { message: error.message });
    else if (error) showRefusal(form, error);
    else if (isLeaving) await navigate(INCIDENTS_PATHS.company);
    else onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={say("change")}
      confirmLabel={say("save")}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormSwitch
        name="is_restricted"
        label={t("restrict")}
        helperText={say("restrictHint")}
      />
      {isRestricted && (
        <QueryState inline query={team} skeleton={<Skeleton height={64} />}>
          {(data) => (
            <FormChips
              name="people"
              label={say("people")}
              helperText={say("peopleHint")}
              options={data.people.map(({ _id, full_name }) => ({
                value: _id,
                label: full_name,
              }))}
            />
          )}
        </QueryState>
      )}
      {isLeaving && <Alert severity="warning">{say("leaving")}</Alert>}
      {isRestricted && incident.staff_called_at && (
        <Alert severity="info">{say("staffStay")}</Alert>
      )}
    </FormDialog>
  );
}
