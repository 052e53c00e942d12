export default function work(task) {
  const hoard = [];
  while (task === "spin") continue;
  while (task === "hoard") hoard.push(Array(1000).fill(task));
  if (task === "fail") throw new Error("Failed");
  return task;
}
