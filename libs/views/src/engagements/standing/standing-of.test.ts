import { situationOf } from "./standing-of";

const now = Date.parse("2027-03-05T23:30:00+07:00");
const testing = {
  stage: "testing",
  status: "open",
  expired_at: "2027-03-05T17:00:00+07:00",
};
const team = (...answers) => ({ team: answers.map((status) => ({ status })) });
const fiveDays = { stage: "awaiting_approval", duration_in_days: 5 };

test.each([
  ["sentBack", { stage: "draft", status_reason: "Too wide." }, {}],
  ["quoted", { stage: "quoted" }, { quote: null }],
  ["expired", { stage: "quoted" }, { quote: null, is_quote_expired: true }],
  ["awaitingApproval", fiveDays, { credit: { balance: 5 } }],
  ["shortOfCredit", fiveDays, { credit: { balance: 4 } }],
  [
    "shortOfCredit",
    { ...fiveDays, stage: "draft" },
    { credit: { balance: 4 } },
  ],
  ["unstaffed", testing, team("rejected")],
  ["offered", testing, team("rejected", "invited")],
  ["testing", testing, team("invited", "accepted")],
  [
    "overdue",
    { ...testing, expired_at: "2027-03-04T17:00:00+07:00" },
    team("accepted"),
  ],
  [
    "heldByStaff",
    { ...testing, status: "hold", hold_cause: "staff" },
    team("accepted"),
  ],
  ["cancelled", { stage: "cancelled", status: "close" }, team("accepted")],
])("%s", (situation, program, engagement) => {
  expect(situationOf({ program, engagement }, now)).toBe(situation);
});
