export function BreachBanner(props: { incident: { _id: string } }) {
  return void props;
}
