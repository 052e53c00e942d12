export function AlertsTab(props: { incident: { _id: string } }) {
  return void props;
}
