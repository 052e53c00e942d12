export function TasksTab(props: { incident: { _id: string } }) {
  return void props;
}
