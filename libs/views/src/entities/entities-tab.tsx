export function EntitiesTab(props: { incident: { _id: string } }) {
  return void props;
}
