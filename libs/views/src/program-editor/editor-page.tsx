import Lock from "@mui/icons-material/EditOffOutlined";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import { skipToken } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import type { Program } from "@ronda/contract";
import {
  ASSESSMENT_TYPES,
  audienceOf,
  isAssessment,
  programPath,
  type ProgramType,
} from "@ronda/domain";
import { EmptyState, Page, PlainText, QueryPage } from "@ronda/ui";
import { useState } from "react";
import { Link, Navigate, useParams, useSearchParams } from "react-router-dom";
import { editorPathOf } from "../programs/editor-path-of";
import { useProgramDetail } from "../programs/endpoints";
import { Editor } from "./editor";
import { useWording } from "./use-wording";

export function BountyEditorPage() {
  return <EditorPage type="bbp" />;
}

export function EngagementEditorPage() {
  const asked = useSearchParams()[0].get("type");
  const type = ASSESSMENT_TYPES.find((name) => name === asked) ?? "cpp";
  return <EditorPage type={type} />;
}

/** `type` is what a new form starts with, and tells which editor's address this is. */
function EditorPage({ type }: { type: ProgramType }) {
  const t = useWording(type);
  const audience = useUser().company ? "company" : "internal";
  const { id } = useParams();
  // The first save gives the address an id, and must not start the form again.
  const [createdId, setCreatedId] = useState<string>();
  const query = useProgramDetail(id ? { params: { id } } : skipToken);

  if (!id || id === createdId) {
    const latest = query.currentData?.bugbountyprogram;
    return <Editor type={type} latest={latest} onCreated={setCreatedId} />;
  }
  return (
    <QueryPage query={query} title={t("editTitle")}>
      {({ bugbountyprogram: program }) =>
        isAssessment(program.type) === isAssessment(type) ? (
          <SavedProgram key={id} program={program} />
        ) : (
          <Navigate replace to={editorPathOf(audience, program)} />
        )
      }
    </QueryPage>
  );
}

function SavedProgram({ program }: { program: Program }) {
  const t = useWording(program.type);
  const audience = audienceOf(useUser().role);
  // A form that has opened stays, even if the program is then locked.
  const [isEditable] = useState(program.allowed_actions.includes("edit"));
  if (isEditable) return <Editor type={program.type} latest={program} />;

  return (
    <Page
      title={t("editTitle")}
      subtitle={<PlainText>{program.name}</PlainText>}
    >
      <Card>
        <EmptyState
          icon={<Lock />}
          title={t("locked")}
          description={t(
            program.status === "pending" ? "inReview" : "lockedHint",
          )}
          action={
            <Button
              component={Link}
              to={programPath(audience, program)}
              variant="outlined"
            >
              {t("openProgram")}
            </Button>
          }
        />
      </Card>
    </Page>
  );
}
