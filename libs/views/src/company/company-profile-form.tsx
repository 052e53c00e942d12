import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { reloadUser, useUser } from "@ronda/auth";
import { CompanyInput, type Company } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { Form, QueryState, RowsSkeleton } from "@ronda/ui";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { useCompany, useUpdateCompany } from "./endpoints";
import { ProfileFacts } from "./profile-facts";
import { ProfileFields } from "./profile-fields";
import { profileValuesOf, type ProfileValues } from "./profile-values";
import { useTexts } from "./texts";

interface CompanyProfileFormProps {
  companyId: string;
  /** Replaces "Save changes". */
  submitLabel?: string;
  /** Replaces the toast that says the profile was saved. */
  onSaved?: () => unknown;
  /** Further buttons, which a reader who may not edit gets too. */
  actions?: ReactNode;
}

/** A company's profile, location and contact person, as three cards. */
export function CompanyProfileForm(props: CompanyProfileFormProps) {
  const query = useCompany({ params: { id: props.companyId } });

  return (
    <QueryState
      query={query}
      skeleton={
        <Card>
          <RowsSkeleton rows={8} />
        </Card>
      }
    >
      {(company) =>
        company.allowed_actions.includes("edit") ? (
          <Editor key={company._id} {...props} company={company} />
        ) : (
          <Stack spacing={2}>
            <ProfileFacts company={company} />
            {props.actions && <Box sx={BUTTONS}>{props.actions}</Box>}
          </Stack>
        )
      }
    </QueryState>
  );
}

const BUTTONS = {
  display: "flex",
  flexWrap: "wrap",
  justifyContent: "flex-end",
  gap: 1,
};

function Editor(props: CompanyProfileFormProps & { company: Company }) {
  const { company, submitLabel, onSaved, actions } = props;
  const t = useTexts();
  const isOwn = useUser().company?._id === company._id;
  const [update] = useUpdateCompany();
  const form = useForm<ProfileValues>({
    values: profileValuesOf(company),
    resetOptions: { keepDirtyValues: true },
    resolver: contractResolver(CompanyInput.partial()),
  });
  // `keepDirtyValues` knows only of the fields whose state is read.
  const { isSubmitting, dirtyFields } = form.formState;
  const hasChanges = Object.keys(dirtyFields).length > 0;

  async function save(body: ProfileValues) {
    const { data, error } = await update({ params: { id: company._id }, body });
    if (!data) return showFieldErrors(form, error);
    form.reset(profileValuesOf(data), { keepDirtyValues: false });
    if (isOwn) await reloadUser();
    return onSaved ? onSaved() : toast.success(t("saved"));
  }

  return (
    <Form form={form} onSubmit={form.handleSubmit(save)}>
      <ProfileFields />
      <Box sx={BUTTONS}>
        {actions}
        <Button
          type="submit"
          variant="contained"
          loading={isSubmitting}
          disabled={!hasChanges && !onSaved}
        >
          {submitLabel ?? t("save")}
        </Button>
      </Box>
    </Form>
  );
}
