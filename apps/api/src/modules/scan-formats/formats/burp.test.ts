import {
  closedBy,
  distinctIn,
  read,
} from "../../../../test/support/scan-files";

const REQUEST = "POST /find HTTP/1.1\r\n\r\nq=<b>  &amp;";
const issue = ({
  serial = 1,
  type = 2097920,
  name = "XSS",
  parameter = "q",
} = {}) => `<issue>
  <serialNumber>${serial}</serialNumber><type>${type}</type><name>${name}</name>
  <host ip="192.0.2.1">https://shop.test</host><path>/find</path>
  <location>/find [${parameter} parameter]</location><severity>High</severity>
  <issueDetail><![CDATA[<p>The <b>payload</b> &lt;i&gt;${serial} came back.</p><ul><li>One</li><li>Two</li></ul>]]></issueDetail>
  <vulnerabilityClassifications><![CDATA[<a href="#">CWE-79: XSS</a>]]></vulnerabilityClassifications>
  <requestresponse><request base64="true">${btoa(REQUEST)}</request></requestresponse>
</issue>`;
const report = (...issues) =>
  `<?xml version="1.1"?><issues burpVersion="2025.1">${issues.join("")}</issues>`;

test("a description becomes plain text, and evidence stays exact", async () => {
  expect((await read(report(issue()))).results).toMatchObject([
    {
      target: "shop.test:443",
      location: "https://shop.test/find",
      parameter: "q",
      method: "POST",
      severity: "high",
      weakness: "CWE-79",
      description: "The payload <i>1 came back.\n\n- One\n- Two",
      evidence: REQUEST,
    },
  ]);
});

test("a new serial number and payload close nothing", async () => {
  expect(await closedBy(report(issue()), report(issue({ serial: 2 })))).toEqual(
    [],
  );
});

test("parameters, and the issues of extensions, stay apart", async () => {
  const own = ["A", "B"].map((name) => issue({ type: 134217728, name }));
  expect(
    await distinctIn(report(issue(), issue({ parameter: "r" }), ...own)),
  ).toBe(4);
});

test("an empty report closes only with a target", async () => {
  expect(await closedBy(report(issue()), report())).toEqual([]);
  expect(
    await closedBy(report(issue()), report(), "https://shop.test"),
  ).toHaveLength(1);
});
