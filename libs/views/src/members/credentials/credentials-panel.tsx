import Add from "@mui/icons-material/AddRounded";
import Key from "@mui/icons-material/KeyRounded";
import Button from "@mui/material/Button";
import type { Program } from "@ronda/contract";
import { isAssessment } from "@ronda/domain";
import {
  EmptyState,
  QueryState,
  RowsSkeleton,
  Section,
  useIsPhone,
} from "@ronda/ui";
import { useState } from "react";
import { useReadAfterProgram } from "../../programs/use-read-after-program";
import { useCredentials } from "../endpoints";
import { CredentialDialog } from "./credential-dialog";
import { CredentialRow } from "./credential-row";
import { useTexts } from "./texts";

/** A private program's test credentials, for those who share or use them. */
export function CredentialsPanel({ program }: { program: Program }) {
  const t = useTexts();
  const isPhone = useIsPhone();
  const [isAdding, setAdding] = useState(false);
  const query = useCredentials({ params: { id: program._id } });
  useReadAfterProgram(program._id, query);
  const manages = program.allowed_actions.includes("manage_credentials");

  return (
    <Section
      flush
      title={t("title")}
      description={t(
        manages && isAssessment(program.type) ? "teamOnlyHint" : "hint",
      )}
      actions={
        manages && (
          <Button
            size="small"
            variant="contained"
            startIcon={<Add />}
            onClick={() => setAdding(true)}
            sx={{ flexShrink: 0 }}
          >
            {t(isPhone ? "addShort" : "add")}
          </Button>
        )
      }
    >
      <QueryState query={query} skeleton={<RowsSkeleton rows={2} />}>
        {({ credential: credentials }) =>
          credentials.length === 0 ? (
            <EmptyState
              icon={<Key />}
              title={t("empty")}
              description={t(manages ? "emptyToManage" : "emptyToRead")}
            />
          ) : (
            <div role="list">
              {credentials.map((credential) => (
                <CredentialRow
                  key={credential._id}
                  program={program}
                  credential={credential}
                />
              ))}
            </div>
          )
        }
      </QueryState>
      {isAdding && (
        <CredentialDialog program={program} onClose={() => setAdding(false)} />
      )}
    </Section>
  );
}
