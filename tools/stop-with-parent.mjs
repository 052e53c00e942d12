const CHECK_MS = 250;

/**
 * npm passes a signal only to the shell that runs its script. That shell dies
 * alone, and would leave a server behind that holds the port and the data.
 */
export function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, "SIGTERM");
  }, CHECK_MS).unref();
}
