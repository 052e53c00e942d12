import { curlExample } from "./curl-example";
import { callsIn, matching } from "./document";
import { choicesOf, fieldsOf, typeOf } from "./fields";

const object = (properties, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
});
const operation = (security, type, schema) => ({
  summary: "Send results",
  tags: ["Scans"],
  security,
  responses: {},
  requestBody: { content: { [type]: { schema } } },
});
const [note, upload] = callsIn(
  JSON.stringify({
    components: { schemas: { Mood: { enum: ["it's"] } } },
    paths: {
      "/api/scan/upload/{id}": {
        post: operation(
          [{ bearer: [] }, { apiToken: ["scan:read", "scan:run"] }],
          "multipart/form-data",
          object(
            {
              file: { type: "string", format: "binary" },
              target: { type: "string" },
            },
            ["file"],
          ),
        ),
      },
      "/api/note": {
        put: operation(
          [],
          "application/json",
          object({ mood: { $ref: "#/components/schemas/Mood" } }),
        ),
      },
    },
  }),
);

test("an example has the required fields, quoted for a shell", () => {
  expect(curlExample(upload, "https://ronda.test").split(" \\\n  ")).toEqual([
    "curl -X POST 'https://ronda.test/api/scan/upload/<id>'",
    '-H "Authorization: Bearer $RONDA_TOKEN"',
    "-F 'file=@<path>'",
  ]);
  expect(curlExample(note, "").replace(/\s+/g, " ")).toBe(
    `curl -X PUT '/api/note' \\ --json '{ "mood": "it'\\''s" }'`,
  );
});

test("a call is found by all the words of a search, and has an address", () => {
  expect(matching([note, upload], "RESULTS scan:run")).toEqual([upload]);
  expect(upload.id).toBe("post-scan-upload-id");
});

test("a list of several shapes shows each field once, required if all require it", () => {
  const kind = (value) => ({ type: "string", const: value });
  const shapes = [
    object({ kind: kind("a"), size: { type: "integer" } }),
    object({ kind: kind("b") }),
  ];
  const schema = {
    anyOf: [{ type: "array", items: { oneOf: shapes } }, { type: "null" }],
  };
  expect(typeOf(schema)).toBe("object[] | null");
  expect(
    fieldsOf(schema).map((one) => [
      one.name,
      one.isRequired,
      choicesOf(one.schema),
    ]),
  ).toEqual([
    ["kind", true, ["a", "b"]],
    ["size", false, []],
  ]);
});
