import { useUser } from "@ronda/auth";
import { SEVERITY_BANDS, SEVERITY_LABELS } from "@ronda/domain";
import {
  FormCheckbox,
  FormSelect,
  FormTextField,
  optionsOf,
  useLanguage,
} from "@ronda/ui";
import { useTexts } from "./texts";

/** A form's `title`, `severity` and `is_restricted`, as `NewIncident` has them. */
export function IncidentFields({ titleHint }: { titleHint?: string }) {
  const t = useTexts();
  const language = useLanguage();
  const { impersonator } = useUser();

  return (
    <>
      <FormTextField
        autoFocus
        name="title"
        label={t("title")}
        helperText={titleHint}
      />
      <FormSelect
        name="severity"
        label={t("severity")}
        options={optionsOf(
          SEVERITY_BANDS.toReversed(),
          SEVERITY_LABELS,
          language,
        )}
      />
      {!impersonator && (
        <FormCheckbox
          name="is_restricted"
          label={t("restrict")}
          helperText={t("restrictHint")}
        />
      )}
    </>
  );
}
