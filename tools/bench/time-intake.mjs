/**
 * Posts every batch from several senders at once, and adds up the answers.
 *
 * @param {{ url: string, key: string, batches: string[], senders: number }} run
 */
export async function timeIntake({ url, key, batches, senders }) {
  const waiting = batches.values();
  const totals = { stored: 0, resent: 0, rejected: 0 };

  async function send() {
    for (const body of waiting) {
      const response = await fetch(`${url}/api/incident/public/alert/ingest`, {
        method: "POST",
        headers: {
          authorization: `Bearer ${key}`,
          "content-type": "application/x-ndjson",
        },
        body,
      });
      if (!response.ok)
        throw new Error(`${response.status} ${await response.text()}`);
      const { data } = await response.json();
      totals.stored += data.stored;
      totals.resent += data.resent;
      totals.rejected += data.rejected;
    }
  }

  const start = performance.now();
  await Promise.all(Array.from({ length: senders }, send));
  const seconds = (performance.now() - start) / 1000;
  return {
    ...totals,
    seconds: +seconds.toFixed(1),
    "a second": Math.round((totals.stored + totals.resent) / seconds),
  };
}
