import { matchingPages } from "./matching-pages";

const group = { en: "Incident response", id: "Tanggap insiden" };
const entries = [
  { path: "/alerts", title: { en: "Alerts", id: "Peringatan" }, group },
  { path: "/incidents", title: { en: "Incidents", id: "Insiden" }, group },
  { path: "/wallet", title: { en: "Wallet", id: "Dompet" } },
  { path: "/wallet", title: { en: "My wallet", id: "Dompet saya" } },
  { path: "/wallet/income", title: { en: "Wallet", id: "Dompet" } },
];

test.each([
  ["", ["/alerts", "/incidents", "/wallet"]],
  ["DOMP", ["/wallet"]],
  ["incident", ["/incidents", "/alerts"]],
  ["tanggap  alerts", ["/alerts"]],
  [".*", []],
])("%j finds %j", (text, paths) => {
  expect(matchingPages(entries, text).map(({ path }) => path)).toEqual(paths);
});
