import {
  PDP_ANSWERS,
  PDP_DUTIES,
  PDP_PRIORITIES,
  PDP_SECTIONS,
  pdpChoicesFor,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { plainText, saying } from "./fields";
import { VISITOR_CONTACT, VISITOR_HOURLY_LIMIT } from "./requesting";

const Duty = z.enum(PDP_DUTIES);
const Answer = z.enum(PDP_ANSWERS);
const Answers = z.partialRecord(Duty, Answer);

export const GivenPdpAnswers = Answers.superRefine((answers, context) => {
  for (const duty of PDP_DUTIES) {
    const answer = answers[duty];
    if (!answer || pdpChoicesFor(duty).includes(answer)) continue;
    context.addIssue({
      code: "custom",
      path: [duty],
      ...saying({
        en: "This duty applies to every controller.",
        id: "Kewajiban ini berlaku bagi setiap pengendali data.",
      }),
    });
  }
});

export const PdpResult = z.object({
  answers: Answers,
  score: z.int().describe("From 0 to 100, worked out by the server."),
  unanswered: z.int(),
  sections: z.array(
    z.object({ section: z.enum(PDP_SECTIONS), score: z.int().nullable() }),
  ),
  gaps: z
    .array(
      z.object({
        duty: Duty,
        answer: Answer.nullable(),
        priority: z.enum(PDP_PRIORITIES),
      }),
    )
    .describe("The most pressing first."),
});

export const requestPdpHelp = endpoint({
  method: "POST",
  path: "/quotation/public/pdp-help/create",
  summary:
    "Ask staff for help with UU PDP, with no account. The sender gets no mail",
  access: "anyone",
  hourlyLimit: VISITOR_HOURLY_LIMIT,
  body: z.object({
    ...VISITOR_CONTACT,
    message: plainText(2000).min(1),
    answers: GivenPdpAnswers.optional().describe(
      "To the questionnaire, if the sender shares them.",
    ),
  }),
  response: z.object({ reference: z.string() }),
});
