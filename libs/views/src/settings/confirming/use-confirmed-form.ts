import { contractResolver } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { GivenPassword } from "@ronda/contract";
import { useForm, type DefaultValues, type Resolver } from "react-hook-form";
import type { z } from "zod";

export type ExtraRule<Body extends z.ZodObject> = (
  resolver: Resolver<z.input<Body>>,
) => Resolver<z.input<Body>>;

/** The form of a call that asks for `current_password`, of those who have one. */
export function useConfirmedForm<Body extends z.ZodObject>(
  body: Body,
  withRule: ExtraRule<Body> = (resolver) => resolver,
  defaultValues?: DefaultValues<z.input<Body>>,
) {
  const schema = useUser().has_password
    ? body.extend({ current_password: GivenPassword })
    : body;
  return useForm<z.input<Body>>({
    defaultValues,
    resolver: withRule(contractResolver(schema)),
  });
}
