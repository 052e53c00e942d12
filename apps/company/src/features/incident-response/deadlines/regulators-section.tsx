export function RegulatorsSection() {
  return null;
}
