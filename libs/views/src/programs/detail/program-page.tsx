import { invalidate, skipToken } from "@ronda/api-client";
import { QueryPage } from "@ronda/ui";
import { useEffect, useState } from "react";
import { Navigate, useParams } from "react-router-dom";
import { useProgramDetail, useSampleProgram } from "../endpoints";
import { isSample } from "./is-sample";
import { ProgramView } from "./program-view";
import { useTexts } from "./texts";

/** One program for any audience. Its id comes from the prop or from the route. */
export function ProgramPage(props: { id?: string }) {
  const params = useParams();
  const [rejected, setRejected] = useState(false);
  if (rejected) return <BackToPrograms />;

  return (
    <LoadedProgram
      id={props.id ?? params.id ?? ""}
      onRejected={() => setRejected(true)}
    />
  );
}

function LoadedProgram({
  id,
  onRejected,
}: {
  id: string;
  onRejected: () => void;
}) {
  const t = useTexts();
  const request = { params: { id } };
  const real = useProgramDetail(isSample(id) ? skipToken : request);
  const sample = useSampleProgram(isSample(id) ? request : skipToken);
  const query = isSample(id) ? sample : real;

  return (
    <QueryPage query={query} title={t("program")}>
      {(data) => (
        <ProgramView program={data.bugbountyprogram} onRejected={onRejected} />
      )}
    </QueryPage>
  );
}

/** Refreshes the lists only now that nothing watches the program that was left. */
function BackToPrograms() {
  useEffect(() => invalidate(["Program"]), []);
  return <Navigate to="/dg/program" replace />;
}
