const CHECK_MS = 250;

/**
 * npm passes a signal only to the shell that runs its script. That shell dies
 * alone, and would leave a server behind that holds the port and the data.
 * What npm or npx did not start may outlive its parent, as under nohup.
 */
export function stopWithParent() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, "SIGTERM");
  }, CHECK_MS).unref();
}
