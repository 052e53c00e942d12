export function ThreatMapPage() {
  return null;
}
