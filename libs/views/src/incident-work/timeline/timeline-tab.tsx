export function TimelineTab(props: { incident: { _id: string } }) {
  return void props;
}
