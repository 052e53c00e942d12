const LAST_RELOAD = "last_reload";
const INTERVAL_MS = 60_000;

/**
 * A tab left open across a release asks for files and routes that have changed,
 * and a reload cures that. The interval keeps any other cause from looping.
 */
export function reloadOnce(): void {
  const last = Number(sessionStorage.getItem(LAST_RELOAD));
  if (Date.now() - last < INTERVAL_MS) return;
  sessionStorage.setItem(LAST_RELOAD, String(Date.now()));
  location.reload();
}
