import { readFile } from "node:fs/promises";
import { readConfig, SETTING_NAMES } from "../src/platform/config";
import { ok } from "./support/client";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld({ RONDA_TRUSTED_PROXIES: "10.0.0.0/8, ::1" });

test.each([
  ["RONDA_HOST", "everywhere"],
  ["RONDA_PUBLIC_URL", "ronda.example"],
  ["RONDA_PUBLIC_URL", "https://ronda.example/app"],
  ["RONDA_OFFICE_URL", "office.example"],
  ["RONDA_STAFF_ACCESS", "false"],
  ["RONDA_SMTP_URL", "mail.example:587"],
  ["RONDA_SMTP_URL", "https://user:secret@mail.example"],
  ["RONDA_MAIL_FROM", "Ronda"],
  ["RONDA_GOOGLE_CLIENT_ID", "GOCSPX-secret"],
  ["RONDA_TRUSTED_PROXIES", "10.0.0.1, nginx"],
  ["RONDA_S3_ENDPOINT", "key:secret@s3.example"],
  ["RONDA_S3_BUCKET", "s3://secret"],
  ["RONDA_DATABASE_POOL", "0"],
  ["RONDA_LOG_LEVEL", "loud"],
  ["RONDA_METRICS_PORT", "4200"],
])("%s=%s is refused by name, without its value", (name, value) => {
  const read = () =>
    readConfig({ RONDA_MAIL_FROM: "a@ronda.test", [name]: value });
  expect(read).toThrow(`The setting ${name} is wrong. `);
  expect(read).not.toThrow("secret");
});

test("the manual's tables list every setting, and no other", async () => {
  const manual = new URL("../../../docs/configuration.md", import.meta.url);
  const rows = (await readFile(manual, "utf8")).matchAll(/^\| `([A-Z\d_]+)`/gm);
  expect([...rows].map(([, name]) => name).sort()).toEqual(
    SETTING_NAMES.toSorted(),
  );
});

test("the demo listens on loopback, whatever is set", () => {
  const hostOf = (isDemo) =>
    readConfig({ RONDA_HOST: "0.0.0.0" }, { isDemo }).host;
  expect([hostOf(false), hostOf(true)]).toEqual(["0.0.0.0", "127.0.0.1"]);
});

test.each([
  ["10.1.2.3", "203.0.113.9"],
  ["198.51.100.7", "198.51.100.7"],
])("through %s, the caller's address is %s", async (remoteAddress, ip) => {
  const user = await world.user("guardian");
  await world.app.inject({
    method: "POST",
    url: "/api/user/auth/sign-in",
    payload: { email: user.email, password: PASSWORD },
    headers: { "x-forwarded-for": "192.0.2.1, 203.0.113.9" },
    remoteAddress,
  });
  expect((await ok(user.get("/user/security/detail"))).device[0].ip).toBe(ip);
});

test.each([
  ["10.1.2.3", "from-the-proxy", true],
  ["::ffff:10.1.2.3", "from-the-proxy", true],
  ["::1", "from-the-proxy", true],
  ["10.1.2.3", 'not "well" formed', false],
  ["10.1.2.3", "a".repeat(65), false],
  ["198.51.100.7", "from-a-stranger", false],
])(
  "through %s, the request id %s is kept: %s",
  async (remoteAddress, id, isKept) => {
    for (const url of ["/api/health", "/api/%zz"]) {
      const headers = { "x-request-id": id };
      const answer = await world.app.inject({ url, headers, remoteAddress });
      expect(answer.headers["x-request-id"]).toEqual(
        isKept ? id : expect.stringMatching(/^[\da-f-]{36}$/),
      );
    }
  },
);
