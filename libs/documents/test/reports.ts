import { photo, screenshot } from "./pictures";

const idOf = (number) =>
  `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;

export const rich = (...blocks) => ({ blocks });
export const paragraph = (text, marks?) => ({
  type: "paragraph",
  data: { text, marks },
});
export const header = (text, level = 2) => ({
  type: "header",
  data: { text, level },
});
export const code = (text) => ({ type: "code", data: { code: text } });
export const list = (style, items, more = {}) => ({
  type: "list",
  data: { style, items, ...more },
});
export const table = (content, withHeadings = true) => ({
  type: "table",
  data: { content, withHeadings },
});

/** Its url is `/files/` and its name. */
export const attached = (name, content_type = "image/png", title?) => ({
  type: "attaches",
  data: { title, file: { url: `/files/${name}`, name, content_type } },
});

const WEB = { _id: idOf(1), name: "app.tokonusa.example", asset_type: "web" };
const API = { _id: idOf(2), name: "api.tokonusa.example", asset_type: "api" };

const RATINGS = {
  critical: [9.8, "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H"],
  high: [8.1, "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:N"],
  medium: [6.1, "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N"],
  low: [3.7, "CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N"],
  informational: [null, null],
};

export function findingOf(number, severity, more = {}) {
  const [cvss_score, cvss_string] = RATINGS[severity];
  return {
    _id: idOf(100 + number),
    reference: `RND-7K2M9Q${String(number).padStart(4, "0")}`,
    title: `Finding number ${number}`,
    weakness: { _id: "CWE-639", label: "Insecure Direct Object Reference" },
    target: WEB,
    target_url: "https://app.tokonusa.example/orders/1042",
    cvss_score,
    cvss_string,
    severity,
    status: "validate-success",
    resolution: null,
    reject_reason: null,
    submitted_at: "2026-09-03T04:00:00.000Z",
    link: `https://ronda.example/dc/dashboard/findings/detail/${idOf(100 + number)}`,
    content: rich(
      paragraph("The server trusts the order number that it is sent."),
    ),
    impact: rich(
      paragraph(
        "Any customer can read the name, address and purchases of every other.",
      ),
    ),
    remediation: rich(
      paragraph("Check on the server that the order belongs to the caller."),
    ),
    retests: [],
    ...more,
  };
}

const item = (grouping, default_id, name, status, note = "") => ({
  grouping,
  default_id,
  name,
  objectives: "Find where it applies;Try it as each role",
  status,
  note,
});

/** A report of these findings, with its targets' counts worked out. */
export function reportOf(findings, more = {}) {
  const tally = (target) =>
    Object.keys(RATINGS).map((severity) => [
      severity,
      findings.filter(
        (one) =>
          one.target._id === target._id &&
          one.severity === severity &&
          one.status !== "reject",
      ).length,
    ]);
  return {
    language: "en",
    reference: "PRG-4T8W2N6B1C",
    name: "Toko Nusa Checkout Pentest",
    type: "cpp",
    about: "A test of the shop and its API before the new checkout opens.",
    company_name: "PT Toko Nusa",
    issuer: "PT Ronda Malam Indonesia",
    methodology: "Grey box, following OWASP WSTG 4.2",
    started_at: "2026-09-01T02:00:00.000Z",
    expired_at: "2026-09-14T10:00:00.000Z",
    duration_in_days: 10,
    duration_in_hours: 80,
    // Already the next day in Jakarta.
    generated_at: "2026-09-20T17:30:00.000Z",
    researchers: ["Kadek Arya", "Sari Wulandari"],
    executive_summary: rich(
      paragraph(
        "The shop is soundly built, but its API trusts what callers say about themselves. The worst flaw was fixed during the test.",
      ),
    ),
    scope: rich(paragraph("The payment gateway was out of scope.")),
    targets: [WEB, API].map((target) => ({
      ...target,
      ...Object.fromEntries(tally(target)),
    })),
    findings,
    checklists: [
      {
        target: WEB,
        items: [
          item(
            "Authorization",
            "WSTG-ATHZ-01",
            "Paths stay in their folder",
            "passed",
          ),
          item(
            "Authorization",
            "WSTG-ATHZ-04",
            "Records are their owner's alone",
            "failed",
            "Orders are not.",
          ),
          item("Sessions", "WSTG-SESS-02", "Cookies are protected", "to_do"),
          item(
            "Sessions",
            "WSTG-SESS-09",
            "Sessions cannot be taken over",
            "not_applicable",
          ),
        ],
      },
    ],
    ...more,
  };
}

function writeUp(number, picture) {
  const order = 1000 + number;
  return rich(
    paragraph(
      `The endpoint /v2/orders returns order ${order} to any signed-in customer. It checks that the session is valid, but never that the order belongs to it, and order numbers are consecutive.`,
      [
        { type: "code", from: 13, to: 23 },
        { type: "bold", from: 46, to: 68 },
      ],
    ),
    header("Steps to reproduce"),
    list("ordered", [
      "Sign in as a customer.",
      "Open one of your orders.",
      `Change its number to ${order}.`,
    ]),
    code(
      `GET /v2/orders/${order} HTTP/1.1\nHost: api.tokonusa.example\nAuthorization: Bearer eyJhbGciOiJIUzI1NiJ9.${number}\n\nHTTP/1.1 200 OK\n{\n  "order": ${order},\n  "customer": { "name": "Budi", "city": "Bandung" }\n}`,
    ),
    table([
      ["Role", "Request", "Expected", "Seen"],
      ["Owner", `GET /v2/orders/${order}`, "200", "200"],
      ["Another customer", `GET /v2/orders/${order}`, "404", "200"],
      ["Signed out", `GET /v2/orders/${order}`, "401", "401"],
    ]),
    attached(picture, "image/png", "Another customer's order"),
  );
}

const picturesOf = (byName) =>
  new Map(
    Object.entries(byName).map(([name, bytes]) => [`/files/${name}`, bytes]),
  );

const retest = (day, result, note, by_company = false) => ({
  at: `2026-09-${day}T03:00:00.000Z`,
  result,
  by_company,
  note,
});

/** This and those below give `{ report, pictures }`, with the pictures by url. */
export function typicalReport(more = {}) {
  const findings = [
    findingOf(1, "critical", {
      title: "Any customer can read every order",
      target: API,
      status: "resolve",
      resolution: "fixed",
      content: writeUp(1, "order.png"),
      retests: [
        retest(10, "not_fixed", "The invoice still leaks."),
        retest(12, "confirm_fixed", null),
      ],
    }),
    findingOf(2, "high", {
      title: "A voucher can be spent twice",
      status: "patch",
      content: rich(
        paragraph("Two requests at once both succeed. See the advisory.", [
          { type: "italic", from: 13, to: 20 },
          {
            type: "link",
            from: 43,
            to: 51,
            href: "https://example.com/advisory",
          },
        ]),
        list("unordered", ["Vouchers", "Gift cards", "Points"], {
          depths: [0, 1, 0],
        }),
        attached("till.jpg", "image/jpeg"),
        attached("race.har", "application/json"),
      ),
    }),
    findingOf(3, "medium", {
      title: "Script runs from the search box",
      status: "resolve",
      resolution: "accepted_risk",
      retests: [retest(11, "accept_risk", "The page goes in October.", true)],
    }),
    findingOf(4, "low", {
      title: "Sign-in tells which addresses exist",
      status: "resolve",
      resolution: "fixed",
      retests: [retest(28, "confirm_fixed", null, true)],
    }),
    findingOf(5, "informational", {
      title: "The server names its version",
      weakness: null,
      target_url: null,
    }),
    findingOf(6, "critical", {
      title: "Orders leak through the app",
      status: "reject",
      reject_reason: "duplicate",
    }),
  ];
  return {
    report: reportOf(findings, more),
    pictures: picturesOf({
      "order.png": screenshot(1),
      "till.jpg": photo(320, 480, 6),
    }),
  };
}

export const HOSTILE = {
  markup: `<script>alert("x")</script> & {tags} {#loop} {@raw} ]]>`,
  controls:
    "\x1b[31mred\x1b[0m nul\0 bell\x07 feed\f del\x7f flip\u202e half\ud800 end\uffff",
  foreign: "漏洞 テスト 취약점 🔥 👩‍💻 Ünï Привет",
  /** 5,000 characters, and no stretch of them twice. */
  longLine: Array.from({ length: 1000 }, (_, at) => `x${1000 + at}`).join(""),
  spaced: "if (a) {\n\tb  =  1;\r\n\n    return;\n}",
};

/** Pasted evidence at its worst, in every place that takes text. */
export function hostileReport() {
  const { markup, controls, foreign, longLine, spaced } = HOSTILE;
  const mixed = `${markup} ${controls} ${foreign}`;
  const columns = Array.from({ length: 30 }, (_, at) => at + 1);
  const findings = [
    findingOf(1, "critical", {
      title: mixed,
      target_url: `https://app.tokonusa.example/?q=${"A".repeat(1500)}`,
      content: rich(
        header(mixed),
        paragraph(mixed),
        code(mixed),
        list("ordered", [mixed, ""]),
        table([[markup], [mixed]]),
        code(spaced),
      ),
      retests: [retest(10, "not_fixed", mixed)],
    }),
    findingOf(2, "high", {
      title: "W".repeat(200),
      content: rich(
        paragraph(longLine),
        code(longLine),
        table([
          ["Token", "Use"],
          [longLine, "none"],
        ]),
      ),
    }),
    findingOf(3, "medium", {
      title: "Odd tables",
      content: rich(
        table([]),
        table([[], []]),
        table([["lone heading"]]),
        table([
          ["ragged-a"],
          ["ragged-b", "ragged-c", "ragged-d"],
          [],
          ["", "ragged-e"],
        ]),
        table([
          columns.map((at) => `head${at}`),
          columns.map((at) => `cell${at}`),
        ]),
        list("unordered", []),
        paragraph(""),
        code(""),
      ),
      impact: rich(),
      remediation: rich(),
    }),
    findingOf(4, "low", {
      title: "Odd pictures",
      content: rich(
        ...["tall.png", "corrupt.png", "cut-short.png", "missing.png"].map(
          (name) => attached(name),
        ),
        attached("cut-short.jpg", "image/jpeg"),
        attached("moving.gif", "image/gif"),
        paragraph("After the pictures."),
      ),
    }),
  ];
  const report = reportOf(findings, {
    name: `Pentest ${markup}`,
    company_name: `PT ${foreign} & <Co>`,
    researchers: [foreign],
    executive_summary: rich(paragraph(mixed)),
    checklists: [
      { target: WEB, items: [item(markup, "X-1", mixed, "failed", mixed)] },
    ],
  });
  return {
    report,
    pictures: picturesOf({
      "tall.png": screenshot(2, 900, 6000),
      "corrupt.png": screenshot(3, 320, 200).fill(7, 100, 200),
      "cut-short.png": screenshot(4, 320, 200).subarray(0, 300),
      "cut-short.jpg": photo(320, 480).subarray(0, 400),
    }),
  };
}

/** Each finding has a screenshot of its own, a table and code. */
export function largeReport(count, hasAlpha = true) {
  const numbers = Array.from({ length: count }, (_, at) => at + 1);
  const findings = numbers.map((number) =>
    findingOf(
      number,
      Object.keys(RATINGS)[Math.floor(((number - 1) * 4) / count)],
      {
        title: `Any customer can read order ${1000 + number}`,
        target: number % 2 ? WEB : API,
        content: writeUp(number, `order-${number}.png`),
      },
    ),
  );
  return {
    report: reportOf(findings),
    pictures: new Map(
      numbers.map((number) => [
        `/files/order-${number}.png`,
        screenshot(number, 1280, 720, hasAlpha),
      ]),
    ),
  };
}
