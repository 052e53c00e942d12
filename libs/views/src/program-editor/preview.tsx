import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import { Day, type Program } from "@ronda/contract";
import { assetKey } from "@ronda/domain";
import { Callout } from "@ronda/ui";
import { useLayoutEffect } from "react";
import { useFormContext } from "react-hook-form";
import { Link } from "react-router-dom";
import { PublicProgramView } from "../programs/detail/public-program-view";
import { planIn, readableTermsIn, type EditorValues } from "./editor-values";
import { useWording } from "./use-wording";

/** What the server would say of a program that has only just opened. */
const JUST_OPENED = {
  _id: "",
  company_id: "",
  company_badge: null,
  base_price_currency: "IDR",
  summary: {
    total_report: 0,
    total_report_success: 0,
    total_disbursement_success_amount: 0,
  },
  response_times: { first_response: null, triage: null, fix: null },
  thanks: [],
  version: 1,
  revision: 1,
  report_number: "",
  created_at: "",
  version_created_at: "",
  stage: null,
  funding: null,
  hold_cause: null,
  status_reason: null,
  membership: null,
  member: [],
  unmet_requirements: [],
  is_following: false,
  allowed_actions: [],
} satisfies Partial<Program>;

/** The form's values, unsaved, in the view that guardians get. */
export function Preview({ program }: { program?: Program }) {
  const values = useFormContext<EditorValues>().getValues();
  const t = useWording(values.type);
  const { start_date, end_date, ...plan } = planIn(values);
  const terms = readableTermsIn(values);
  const scopes = terms.scopes.map((scope) => ({
    ...scope,
    _id: assetKey(scope),
    base_price_currency: JUST_OPENED.base_price_currency,
  }));
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);

  return (
    <Stack spacing={3} useFlexGap>
      <Callout
        title={t("preview")}
        hint={t(terms.is_private ? "previewPrivate" : "previewPublic")}
      >
        <Button component={Link} to="?" variant="contained">
          {t("backToEditing")}
        </Button>
      </Callout>
      <PublicProgramView
        program={{
          ...(program ?? JUST_OPENED),
          ...terms,
          ...plan,
          started_at: Day.safeParse(start_date).data ?? null,
          expired_at: Day.safeParse(end_date).data ?? null,
          name: terms.name.trim() || t("newTitle"),
          type: values.type,
          company_name: values.company?.name ?? "",
          logo: values.company?.image_url ?? null,
          status: "open",
          budget: null,
          scopes,
          assets: scopes,
        }}
      />
    </Stack>
  );
}
