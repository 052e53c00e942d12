import Alert from "@mui/material/Alert";
import { useUser } from "@ronda/auth";
import type { Program } from "@ronda/contract";
import { audienceOf, isAssessment, programPath } from "@ronda/domain";
import { EngagementActions } from "../../engagements/actions/engagement-actions";
import { StandingCard } from "../../engagements/standing/standing-card";
import { Offer } from "../../engagements/team/offer";
import { Requirements } from "../../members";
import { ManagerActions } from "../managing/manager-actions";
import { StatusNotice } from "../managing/status-notice";
import { programListPath } from "../program-list-path";
import { GuardianActions } from "./guardian-actions";
import { Invitation } from "./invitation";
import { isSample } from "./is-sample";
import { PortalPanel } from "./portal-panel";
import { NotOpenNotice, ProgramFrame } from "./program-frame";
import { ProgramTabs } from "./program-tabs";
import { tabsOf } from "./tabs-of";
import { useTexts } from "./texts";

const OF_BOUNTY = {
  Actions: ManagerActions,
  Notice: StatusNotice,
  Invite: Invitation,
};
const OF_ASSESSMENT = {
  Actions: EngagementActions,
  Notice: StandingCard,
  Invite: Offer,
};

interface ProgramViewProps {
  program: Program;
  /** The program is no longer there for this reader: rejected, or deleted. */
  onGone: () => void;
}

export function ProgramView({ program, onGone }: ProgramViewProps) {
  const t = useTexts();
  const audience = audienceOf(useUser().role);
  const isGuardian = audience === "guardian";
  const { Actions, Notice, Invite } = isAssessment(program.type)
    ? OF_ASSESSMENT
    : OF_BOUNTY;

  return (
    <ProgramFrame
      program={program}
      back={{
        to: programListPath(audience, program.type),
        label: t("programs"),
      }}
      actions={
        isGuardian ? (
          <GuardianActions program={program} />
        ) : (
          <Actions program={program} audience={audience} onDeleted={onGone} />
        )
      }
    >
      {isSample(program._id) && (
        <Alert severity="info" role="note">
          {t("sample")}
        </Alert>
      )}
      {program.allowed_actions.includes("answer_invitation") && (
        <Invite program={program} onRejected={onGone} />
      )}
      <Requirements program={program} />
      {isGuardian ? (
        <NotOpenNotice program={program} />
      ) : (
        <Notice program={program} />
      )}
      <ProgramTabs
        tabs={tabsOf(program)}
        path={isGuardian ? undefined : programPath(audience, program)}
      >
        {(tab) => <PortalPanel program={program} tab={tab} />}
      </ProgramTabs>
    </ProgramFrame>
  );
}
