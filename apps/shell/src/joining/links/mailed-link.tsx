import { defineQuery, isApiError, skipToken } from "@ronda/api-client";
import { useOptionalUser } from "@ronda/auth";
import { checkLink, type Link, type LinkKind } from "@ronda/contract";
import { QueryState } from "@ronda/ui";
import type { ReactNode } from "react";
import { Waiting } from "../../sign-in/waiting";
import { DeadLink } from "./dead-link";

const useLinkCheck = defineQuery(checkLink);

export interface ValidLink {
  link: Link;
  /** Runs the call that uses the link, which may have lapsed meanwhile. */
  spend: (call: (token: string) => Promise<unknown>) => Promise<void>;
}

interface MailedLinkProps {
  token: string | null | undefined;
  /** The page's own kinds. The first decides the advice for an unknown link. */
  kinds: [LinkKind, ...LinkKind[]];
  /** Shown instead, once the signed-in user holds the link's address. */
  whenOwned?: (link: Link) => ReactNode;
  children: (valid: ValidLink) => ReactNode;
}

/** Shows its children for a link that works, and otherwise says why not. */
export function MailedLink(props: MailedLinkProps) {
  const { kinds, whenOwned, children } = props;
  const user = useOptionalUser();
  const body = checkLink.body.safeParse({ token: props.token }).data;
  const query = useLinkCheck(body ? { body } : skipToken);

  const unknown = <DeadLink kind={kinds[0]} />;
  if (!body || hasStatus(query.error, 404)) return unknown;
  const { token } = body;

  const spend: ValidLink["spend"] = async (call) => {
    try {
      await call(token);
    } catch (error) {
      if (hasStatus(error, 404, 409)) await query.refetch();
      throw error;
    }
  };

  function show({ link }: { link: Link }) {
    if (!kinds.includes(link.kind)) return unknown;
    const isOwned = user?.is_email_verified && user.email === link.email;
    if (whenOwned && isOwned && link.state !== "taken") return whenOwned(link);
    if (link.state === "valid") return children({ link, spend });
    return (
      <DeadLink kind={link.kind} known={{ link, token, problem: link.state }} />
    );
  }

  return (
    <QueryState key={token} query={query} skeleton={<Waiting />}>
      {show}
    </QueryState>
  );
}

function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return isApiError(error) && statuses.includes(error.status);
}
