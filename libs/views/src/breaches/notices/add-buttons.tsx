import Button from "@mui/material/Button";
import Tooltip from "@mui/material/Tooltip";
import Typography from "@mui/material/Typography";
import {
  addRegulatorNotice,
  type Breach,
  type Incident,
  type Regulator,
} from "@ronda/contract";
import { FormSelect } from "@ronda/ui";
import { useWatch } from "react-hook-form";
import { CommandButton } from "../command-button";
import { useAddPublic, useAddRegulator } from "../endpoints";
import { KnownAtField, toTheMinute } from "../fields";
import { useTexts } from "../texts";

interface AddProps {
  incident: Incident;
  breach: Breach;
}

export function AddPublicButton({ incident, breach }: AddProps) {
  const t = useTexts();
  const [add, { isLoading }] = useAddPublic();

  if (!breach.allowed_actions.includes("add_public")) return null;
  return (
    <Tooltip describeChild title={t("publicHint")}>
      <Button
        variant="outlined"
        loading={isLoading}
        onClick={() => add({ params: { id: incident._id } })}
      >
        {t("addPublic")}
      </Button>
    </Tooltip>
  );
}

export function AddRegulatorButton({ incident, breach }: AddProps) {
  const t = useTexts();
  const [add] = useAddRegulator();
  const [first] = breach.regulators;

  if (!first) return null;
  return (
    <CommandButton
      label={t("addRegulator")}
      confirmLabel={t("start")}
      schema={addRegulatorNotice.body}
      defaults={() => ({
        regulator: first._id,
        known_at: toTheMinute(incident.created_at),
      })}
      send={(body) => add({ params: { id: incident._id }, body })}
    >
      <RegulatorFields regulators={breach.regulators} />
    </CommandButton>
  );
}

function RegulatorFields({ regulators }: { regulators: Regulator[] }) {
  const t = useTexts();
  const chosen: string = useWatch({ name: "regulator" });
  const scope = regulators.find(({ _id }) => _id === chosen)?.scope;

  return (
    <>
      <FormSelect
        name="regulator"
        label={t("regulator")}
        options={regulators.map(({ _id, name, hours: count }) => ({
          value: _id,
          label: t("regulatorOption", { name, count }),
        }))}
      />
      {scope === "any" ? (
        <KnownAtField isFirst />
      ) : (
        <Typography color="textSecondary">{t("followsBreach")}</Typography>
      )}
    </>
  );
}
