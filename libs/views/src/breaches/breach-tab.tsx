export function BreachTab(props: { incident: { _id: string } }) {
  return void props;
}
