import Warning from "@mui/icons-material/ErrorOutlineRounded";
import { callApi, type ApiError } from "@ronda/api-client";
import { signInBy, useOptionalUser } from "@ronda/auth";
import { signInByGoogle } from "@ronda/contract";
import { useEffect, useState, type ReactNode } from "react";
import {
  createPath,
  Navigate,
  useLocation,
  useNavigate,
} from "react-router-dom";
import { Entrance } from "../entrance";
import { Prompt } from "../prompt";
import { asksForCode, SecondFactor } from "../second-factor";
import { SupportLine } from "../support-line";
import { useOnce } from "../use-once";
import { Waiting } from "../waiting";
import { MainWay } from "../ways-on";
import { forgetAttempt, readAnswer, type Identity } from "./attempt";
import { useTexts } from "./texts";

export function GoogleReturnPage() {
  const t = useTexts();
  const user = useOptionalUser();
  const { hash } = useLocation();
  const [answer] = useState(() => readAnswer(hash));
  useEffect(forgetAttempt, []);

  // The token leaves the address bar and the history before it is used.
  if (hash) return <Navigate to={{ hash: "" }} replace />;
  // From there the guard leads on, to the page that was first asked for.
  if (user) return <Navigate to={`/login${answer.from.search}`} replace />;

  const from = createPath(answer.from);
  return (
    <Entrance>
      {"identity" in answer ? (
        <SigningIn identity={answer.identity} from={from} />
      ) : (
        <Failure text={t(answer.problem)} from={from} />
      )}
    </Entrance>
  );
}

function SigningIn({ identity, from }: { identity: Identity; from: string }) {
  const navigate = useNavigate();
  const [refusal, setRefusal] = useState<ApiError>();
  const signInWith = (code?: string) =>
    signInBy(() => callApi(signInByGoogle, { body: { ...identity, code } }));
  useOnce(() => void signInWith().catch(setRefusal));

  if (!refusal) return <Waiting />;
  if (asksForCode(refusal)) {
    return (
      <SecondFactor signInWith={signInWith} onBack={() => navigate(from)} />
    );
  }
  return (
    <Failure text={refusal.message} from={from}>
      <SupportLine />
    </Failure>
  );
}

function Failure(props: { text: string; from: string; children?: ReactNode }) {
  const t = useTexts();
  return (
    <Prompt
      icon={<Warning />}
      tone="warning"
      title={t("failed")}
      text={props.text}
    >
      <MainWay to={props.from}>{t("again")}</MainWay>
      {props.children}
    </Prompt>
  );
}
