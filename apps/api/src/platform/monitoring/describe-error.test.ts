import { DrizzleQueryError } from "drizzle-orm";
import { errorCodes } from "fastify";
import { describeError } from "./describe-error";

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}
const errorWith = (message, fields) =>
  Object.assign(new Error(message), fields);

test.each([
  [
    "a parameter that holds a stack trace",
    new DrizzleQueryError("select $1", ["x\n    at planted (a.js:1)"]),
  ],
  [
    "a value that PostgreSQL quotes",
    new Error('invalid input syntax for type uuid: "a" planted"'),
  ],
  [
    "a row's detail",
    errorWith("duplicate key", { detail: "Key (email)=(planted)" }),
  ],
  ["a URL", new Error("Cannot open postgres://ronda:planted@db/ronda")],
  ["a URL that cannot be parsed", thrownBy(() => new URL("//ronda:planted@"))],
  ["JSON that cannot be parsed", thrownBy(() => JSON.parse("planted"))],
  [
    "Fastify's mention of a URL",
    new errorCodes.FST_ERR_REP_ALREADY_SENT("/reset/planted", "GET"),
  ],
  [
    "a mail server's answer",
    errorWith("550 planted", { response: "550 planted" }),
  ],
  [
    "a storage server's answer",
    errorWith("No key planted", { $fault: "client", StringToSign: "planted" }),
  ],
  ["thrown text", "planted"],
])("%s is left out, of a cause too", (_, error) => {
  const wrapped = new Error("It failed", { cause: error });
  expect(
    JSON.stringify([error, wrapped].map((one) => describeError(one))),
  ).not.toContain("planted");
});

test("what finds the fault is kept", () => {
  const cause = errorWith("deadlock detected", { code: "40P01" });
  expect(
    describeError(new DrizzleQueryError("select $1", [1], cause)),
  ).toMatchObject({
    type: "DrizzleQueryError",
    query: "select $1",
    stack: expect.arrayContaining([
      expect.stringContaining("describe-error.test.ts"),
    ]),
    cause: { message: "deadlock detected", code: "40P01" },
  });
});
