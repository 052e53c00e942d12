import { NewIncident } from "@ronda/contract";
import { proposedIncident } from "./proposed-incident";

test("the worst alert names the incident", () => {
  const alerts = [
    { title: "Port scan", severity: "low" },
    { title: "Beacon", severity: "critical" },
    { title: "Sign-ins", severity: "high" },
  ];
  expect(proposedIncident(alerts)).toMatchObject(alerts[1]);
});

test("any alert gives an incident that can be opened", () => {
  const alert = { title: "Long\nline ".repeat(50), severity: "informational" };
  expect(NewIncident.parse(proposedIncident([alert])).severity).toBe("low");
});
