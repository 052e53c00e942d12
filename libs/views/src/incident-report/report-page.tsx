export function IncidentReportPage() {
  return null;
}
