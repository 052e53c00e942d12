import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import { isAssessment, programPath } from "@ronda/domain";
import { LeaveGuard, Page, PlainText } from "@ronda/ui";
import { FormProvider } from "react-hook-form";
import { useSearchParams } from "react-router-dom";
import { programListPath } from "../programs/program-list-path";
import { CLEAR_OF_BAR } from "./action-bar";
import { EditorActions } from "./editor-actions";
import { EditorNotices } from "./editor-notices";
import { EngagementSections } from "./engagement/engagement-sections";
import { Preview } from "./preview";
import { AccessSection } from "./sections/access-section";
import {
  BasicsSection,
  type BasicsSectionProps,
} from "./sections/basics-section";
import { PolicySection } from "./sections/policy-section";
import { RewardsSection } from "./sections/rewards-section";
import { ScopeSection } from "./sections/scope-section";
import { TriageSection } from "./sections/triage-section";
import { useEditing, type Editing, type EditingOptions } from "./use-editing";
import { useWording } from "./use-wording";

export function Editor(options: EditingOptions) {
  const editing = useEditing(options);
  // The preview's tabs are links, as on the real page, so Back returns from it.
  const isPreview = useSearchParams()[0].has("tab");

  return (
    <FormProvider {...editing.form}>
      {isPreview ? (
        <Preview program={editing.program} />
      ) : (
        <Fields editing={editing} />
      )}
      <LeaveGuard when={editing.form.formState.isDirty} />
    </FormProvider>
  );
}

function Fields({ editing }: { editing: Editing }) {
  const { program, audience, type } = editing;
  const t = useWording(type);
  const Sections = isAssessment(type) ? EngagementSections : BountySections;

  return (
    <Box sx={{ maxWidth: 920, width: "100%", mx: "auto" }}>
      <Page
        title={t(program ? "editTitle" : "newTitle")}
        subtitle={
          program ? <PlainText>{program.name}</PlainText> : t("newHint")
        }
        back={
          program
            ? { to: programPath(audience, program), label: t("openProgram") }
            : { to: programListPath(audience, type), label: t("programs") }
        }
      >
        <Stack spacing={2} useFlexGap sx={CLEAR_OF_BAR}>
          <EditorNotices editing={editing} />
          <Sections
            isNew={!program}
            asksCompany={!program && audience === "internal"}
          />
          <EditorActions editing={editing} />
        </Stack>
      </Page>
    </Box>
  );
}

function BountySections(props: BasicsSectionProps) {
  return (
    <>
      <BasicsSection {...props} />
      <RewardsSection />
      <ScopeSection />
      <PolicySection />
      <AccessSection />
      <TriageSection />
    </>
  );
}
