import { OFFERINGS } from "@ronda/domain";
import { z } from "zod";
import { clearable } from "./account-fields";
import { endpoint } from "./endpoint";
import { plainText, Timestamp } from "./fields";
import { VISITOR_CONTACT, VISITOR_HOURLY_LIMIT } from "./requesting";

const Interests = z.array(z.enum(OFFERINGS)).max(OFFERINGS.length);

export const Meeting = z.object({
  interests: Interests,
  preferred_at: Timestamp.nullable(),
});
export type Meeting = z.infer<typeof Meeting>;

export const bookDemo = endpoint({
  method: "POST",
  path: "/quotation/public/demo/create",
  summary:
    "Ask staff for a demo or a meeting, with no account. The sender gets no mail",
  access: "anyone",
  hourlyLimit: VISITOR_HOURLY_LIMIT,
  body: z.object({
    ...VISITOR_CONTACT,
    interests: Interests.default([]),
    preferred_at: clearable(z.iso.datetime({ offset: true }))
      .default(null)
      .describe("Within the coming year."),
    message: plainText(2000).default(""),
  }),
  response: z.object({ reference: z.string() }),
});
