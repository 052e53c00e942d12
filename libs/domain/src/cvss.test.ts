import { scoreCvss } from "./cvss-score";
import { readCvss, writeCvss } from "./cvss-vector";

const V3 = "AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H";
const V4 = "CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N";

test.each([
  [`CVSS:3.0/${V3}`, 9.8],
  [`CVSS:3.1/${V3}`, 9.8],
  [V4, 9.3],
  [`CVSS:3.1/${V3}/E:U/RL:O/MAV:P/CR:L`, 9.8],
  [`${V4}/E:U/MAV:P/MSI:S/U:Amber`, 9.3],
  ["CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:C/C:N/I:N/A:N", 0],
  ["CVSS:3.1/AV:N", null],
  [null, null],
])("%s scores %s", (vector, score) => expect(scoreCvss(vector)).toBe(score));

test.each([
  [` (cvss:3.1/${V3.toLowerCase()}/)\n`, `CVSS:3.1/${V3}`],
  ["CVSS:3.1/E:F/A:H/I:H/C:H/S:U/UI:N/PR:N/AC:L/AV:N", `CVSS:3.1/${V3}/E:F`],
  [`${V4}/u:red`, `${V4}/U:Red`],
])("%j is rewritten as %s", (typed, written) => {
  expect(writeCvss(readCvss(typed).vector)).toBe(written);
});

test.each([
  [V3, "starts with CVSS:3.0/"],
  ["CVSS:2.0/AV:N", "starts with CVSS:3.0/"],
  ["CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H", "lacks I, A"],
  [`CVSS:3.1/${V3}/AV:L`, "AV is given twice"],
  [`CVSS:3.1/${V3}/AT:N`, "AT:N is not part of CVSS 3.1"],
  [`CVSS:3.1/${V3.replace("AV:N", "AV:X")}`, "AV:X is not part"],
  [`CVSS:3.1/${V3}/__proto__:x`, "__PROTO__:X is not part"],
])("%s is refused: %s", (typed, cause) => {
  expect(readCvss(typed).problem.en).toContain(cause);
});
