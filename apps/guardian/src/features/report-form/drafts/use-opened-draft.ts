import { callApi, isApiError, type ApiError } from "@ronda/api-client";
import { credentials, identityOf, useUser } from "@ronda/auth";
import { findingDetail, type Program } from "@ronda/contract";
import { findingPath, reportPath, type Language } from "@ronda/domain";
import { useLanguage, type Query } from "@ronda/ui";
import { useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "react-router-dom";
import { blankReport, reportFrom } from "../report-values";
import {
  startingValues,
  startsWith,
  type StartingValues,
} from "../starting-values";
import {
  belongsAt,
  inTurn,
  leftCopies,
  takeCustody,
  type Custody,
} from "./custody";
import { interruptedDraft } from "./interrupted-draft";

type Opened = Custody | { redirect: string };

/** Opens once, from a copy left in this browser, else the server, else the address. */
export function useOpenedDraft(
  program: Program,
  draftId: string | undefined,
): Query<Opened> {
  const owner = identityOf(useUser());
  const language = useLanguage();
  const [search] = useSearchParams();
  const start = draftId ? {} : startingValues(search, program);
  const [tries, setTries] = useState(0);
  const [result, setResult] = useState<{
    currentData?: Opened;
    error?: ApiError;
  }>();
  const begin = useEffectEvent(() =>
    inTurn(() => open(owner, program, draftId, start, language)),
  );

  useEffect(() => {
    const opening = begin().then(
      (currentData) => ({ currentData }),
      (error: unknown) => {
        if (!isApiError(error)) throw error;
        return { error, currentData: undefined };
      },
    );
    void opening.then(setResult);
    return () =>
      void inTurn(async () => {
        const { currentData: opened } = await opening;
        if (opened && "end" in opened) await close(owner, opened);
      });
  }, [tries, owner]);

  function refetch() {
    setResult(undefined);
    setTries(tries + 1);
  }

  return { ...result, isFetching: !result, refetch };
}

async function close(owner: string, { keeper, end }: Custody): Promise<void> {
  const isInterrupted = credentials()?.identity !== owner;
  await end();
  const { programId, draft } = keeper.state.copy;
  if (isInterrupted && draft)
    interruptedDraft(owner, programId).write(draft.id);
}

async function open(
  owner: string,
  program: Program,
  draftId: string | undefined,
  start: StartingValues,
  language: Language,
): Promise<Opened> {
  const { _id: programId } = program;
  const memory = interruptedDraft(owner, programId);
  const interrupted = memory.read();
  memory.erase();
  if (interrupted && !draftId && !Object.keys(start).length)
    return { redirect: reportPath(programId, interrupted) };

  const copies = await leftCopies(owner);
  // Until it has a draft, a copy's `saved` is what it started with.
  const left = copies.find(
    (copy) =>
      belongsAt(copy, { programId, draftId }) && startsWith(copy.saved, start),
  );
  if (left) return takeCustody(owner, left);

  const { bugbountyprogramreport: draft } = draftId
    ? await callApi(findingDetail, { params: { id: draftId } })
    : {};
  if (draft && !draft.allowed_actions.includes("edit")) {
    return { redirect: findingPath("guardian", draft._id) };
  }
  if (draft && draft.program._id !== programId) {
    return { redirect: reportPath(draft.program._id, draft._id) };
  }

  const values = draft
    ? reportFrom(draft, program, language)
    : { ...blankReport(program, language), ...start };
  return takeCustody(owner, {
    id: crypto.randomUUID(),
    programId,
    programVersion: (draft?.program ?? program).version,
    draft: draft && { id: draft._id, revision: draft.revision },
    values,
    saved: values,
  });
}
