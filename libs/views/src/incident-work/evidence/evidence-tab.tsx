export function EvidenceTab(props: { incident: { _id: string } }) {
  return void props;
}
