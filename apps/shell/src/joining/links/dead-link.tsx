import LinkOff from "@mui/icons-material/LinkOffRounded";
import Button from "@mui/material/Button";
import { defineMutation } from "@ronda/api-client";
import { useOptionalUser } from "@ronda/auth";
import {
  renewLink,
  type Link,
  type LinkKind,
  type LinkState,
} from "@ronda/contract";
import { Prompt } from "../../sign-in/prompt";
import { MainWay, OtherWay } from "../../sign-in/ways-on";
import { SignOutFirst } from "../sign-out-first";
import { LinkSent } from "./link-sent";
import { useTexts } from "./texts";
import { useWayIn } from "./use-way-in";

const useRenewal = defineMutation(renewLink);

interface DeadLinkProps {
  kind: LinkKind;
  /** Left out for a link that the server does not know. */
  known?: { link: Link; token: string; problem: Exclude<LinkState, "valid"> };
}

export function DeadLink({ kind, known }: DeadLinkProps) {
  const t = useTexts();
  const user = useOptionalUser();
  const wayIn = useWayIn();
  const [renew, { isLoading, isSuccess }] = useRenewal();
  const problem = known?.problem ?? "unknown";

  if (known && isSuccess) {
    const { email } = known.link;
    return <LinkSent address={email} text={t("renewed", { email })} />;
  }

  const explain = (advice?: string) => ({
    icon: <LinkOff />,
    tone: "warning" as const,
    title: t(problem),
    text: [t(`${problem}Text`), advice].join(" ").trim(),
  });

  if (known?.link.can_renew) {
    return (
      <Prompt {...explain()}>
        <Button
          variant="contained"
          size="large"
          loading={isLoading}
          onClick={() => renew({ body: { token: known.token } })}
        >
          {t("renew")}
        </Button>
        <OtherWay {...wayIn} />
      </Prompt>
    );
  }
  if (problem === "taken") {
    return (
      <Prompt {...explain()}>
        {user && !user.is_email_verified ? (
          <SignOutFirst email={user.email} />
        ) : (
          <>
            <MainWay {...wayIn} />
            <OtherWay to="/forgot">{t("forgot")}</OtherWay>
          </>
        )}
      </Prompt>
    );
  }
  return (
    <Prompt {...explain(t(`next.${kind}`))}>
      {kind === "reset" ? (
        <MainWay to="/forgot">{t("askAgain")}</MainWay>
      ) : (
        <MainWay {...wayIn} />
      )}
    </Prompt>
  );
}
