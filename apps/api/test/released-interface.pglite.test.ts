import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { breakingChanges } from "./support/breaking-changes";
import { releasedFile } from "./support/released";
import { createWorld, MIGRATIONS } from "./support/world";

const jsonIn = (path) => JSON.parse(readFileSync(path, "utf8"));

describe("migrations", () => {
  const { entries } = jsonIn(join(MIGRATIONS, "meta/_journal.json"));

  test("the released ones are as they were, and come first", () => {
    const released = jsonIn(releasedFile("migrations.json"));
    expect(
      entries.slice(0, released.length).map(({ tag, when }) => ({
        tag,
        when,
        sha256: createHash("sha256")
          .update(readFileSync(join(MIGRATIONS, `${tag}.sql`)))
          .digest("hex"),
      })),
    ).toEqual(released);
  });

  test("each is dated after the last, or an upgrade would skip it", () => {
    const dates = entries.map(({ when }) => when);
    expect(dates).toEqual([...new Set(dates)].sort((a, b) => a - b));
  });
});

const released = JSON.parse(
  brotliDecompressSync(readFileSync(releasedFile("openapi.json.br"))),
);
// As the demo, like the baseline, so that its own routes are there too.
const world = await createWorld({}, { isDemo: true });

test("the API does all that the released one did", async () => {
  const { body } = await world.visitor.get("/openapi.json");
  expect(Object.keys(released.paths).length).toBeGreaterThan(500);
  expect(breakingChanges(released, body)).toEqual([]);
});

describe("a change to the released document", () => {
  const SIGN_IN = "/api/user/auth/sign-in";
  const LIST = "/api/bugbounty/company/program/report/export";
  const { components } = released;
  const paths = {
    [SIGN_IN]: released.paths[SIGN_IN],
    [LIST]: released.paths[LIST],
  };
  const schemaIn = ({ content }) => content["application/json"].schema;
  const nullable = (schema) => ({ anyOf: [schema, { type: "null" }] });
  const TEXT = { type: "string" };

  function faultsAfter(change) {
    const document = JSON.parse(JSON.stringify({ components, paths }));
    const [signIn, list] = [
      document.paths[SIGN_IN].post,
      document.paths[LIST].get,
    ];
    change({
      paths: document.paths,
      signIn,
      list,
      body: schemaIn(signIn.requestBody),
      answer: schemaIn(signIn.responses[200]).properties.data,
      format: list.parameters.find(({ name }) => name === "format"),
      error: document.components.schemas.Error,
    });
    return breakingChanges({ components, paths }, document);
  }

  // prettier-ignore
  test.each([
    [`POST ${SIGN_IN}: is gone`, ({ paths }) => Reflect.deleteProperty(paths, SIGN_IN)],
    [`GET ${LIST}: is gone`, ({ paths, list }) => (paths[LIST] = { post: list })],
    ["200.data.expires_in is gone", ({ answer }) => delete answer.properties.expires_in],
    ["200.data.expires_in may now be string", ({ answer }) => (answer.properties.expires_in = TEXT)],
    ["200.data.expires_in may now be number", ({ answer }) => (answer.properties.expires_in.type = "number")],
    ["200.data.access_token may now be null", ({ answer }) => (answer.properties.access_token = nullable(TEXT))],
    ["200.data.expires_in may now be absent", ({ answer }) => answer.required.pop()],
    ["default.errors is gone", ({ error }) => delete error.properties.errors],
    ["default.errors[].field is gone", ({ error }) => delete error.properties.errors.items.properties.field],
    ["200 is no longer application/json", ({ signIn }) => delete signIn.responses[200]],
    ["body.code is now required", ({ body }) => body.required.push("code")],
    ["body.code is gone", ({ body }) => delete body.properties.code],
    ["body.code no longer takes string", ({ body }) => (body.properties.code = { type: "integer" })],
    ["body.code has a stricter maxLength", ({ body }) => (body.properties.code.maxLength = 6)],
    ["body.email has a stricter minLength", ({ body }) => (body.properties.email.minLength = 3)],
    ["body.code has a stricter pattern", ({ body }) => (body.properties.code.pattern = "^\\d+$")],
    ["body.code has a stricter enum", ({ body }) => (body.properties.code.enum = ["1"])],
    ["body is now required", ({ list, signIn }) => (list.requestBody = signIn.requestBody)],
    ["query.format is now required", ({ format }) => (format.required = true)],
    ["query.format lost ", ({ format }) => format.schema.enum.pop()],
    ["header.x-new is now required", ({ list }) => list.parameters.push({ in: "header", name: "x-new", required: true, schema: TEXT })],
    ["is no longer open to anyone", ({ signIn }) => (signIn.security = [{ bearer: [] }])],
    ["no longer admits company", ({ list }) => (list["x-roles"] = ["admin"])],
    ["no longer admits apiToken", ({ list }) => list.security.at(-1).apiToken.push("more")],
  ])("fails with %s", (fault, change) => {
    expect(faultsAfter(change)).toContainEqual(expect.stringContaining(fault));
  });

  // prettier-ignore
  test.each([
    ["a new path", ({ paths, list }) => (paths["/api/new"] = { get: list })],
    ["a new field in an answer", ({ answer }) => (answer.properties.more = TEXT) && answer.required.push("more")],
    ["a field of an answer that is now always there", ({ error }) => error.required.push("errors")],
    ["a new optional input", ({ body }) => (body.properties.more = TEXT)],
    ["a new optional parameter", ({ list }) => list.parameters.push({ in: "query", name: "more", schema: TEXT })],
    ["an input that is now optional", ({ body }) => body.required.pop()],
    ["an input that also takes null", ({ body }) => (body.properties.code = nullable(body.properties.code))],
    ["a looser limit", ({ body }) => (body.properties.code.maxLength = 400)],
    ["a new value of an enum", ({ format }) => format.schema.enum.push("more")],
    ["a new role", ({ list }) => list["x-roles"].push("admin")],
    ["new wording", ({ list }) => (list.summary = "Other words")],
  ])("passes with %s", (_, change) => {
    expect(faultsAfter(change)).toEqual([]);
  });
});
