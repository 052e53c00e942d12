import {
  changeFindingStatus,
  findingDetail,
  uploadFile,
} from "@ronda/contract";
import { bodyOf, urlOf } from "./encode-request";

test("a path takes the caller's audience, and a parameter stays one segment", () => {
  const request = { params: { id: "../../x?y" } };

  expect(urlOf(findingDetail, request, "internal")).toBe(
    "/bugbounty/internal/program/report/detail/..%2F..%2Fx%3Fy",
  );
});

test("a query leaves out what is not given", () => {
  const query = { search: "a&b=c", q: "", sort: undefined, offset: 0 };

  expect(urlOf({ path: "/list" }, { query }, "guardian")).toBe(
    "/list?search=a%26b%3Dc&offset=0",
  );
});

test("a JSON body keeps empty text and control characters", () => {
  const body = { reason: "", note: "a\0b" };

  expect(JSON.parse(bodyOf(changeFindingStatus, { body }))).toEqual(body);
});

test("an upload sends its fields before its file", () => {
  const body = { file: new File(["x"], "logo.png"), isPublic: true };

  expect([...bodyOf(uploadFile, { body }).keys()]).toEqual([
    "isPublic",
    "file",
  ]);
});
