import { printJobs, type PrintJobs } from "@ronda/documents/server";

interface Task {
  name: keyof PrintJobs;
  args: unknown[];
}

export default function print({ name, args }: Task): Promise<unknown> {
  return Reflect.apply(printJobs[name], undefined, args);
}
