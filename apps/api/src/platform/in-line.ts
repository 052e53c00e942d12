const lines = new Map<string, Promise<unknown>>();

/**
 * Runs work of one name in order, within this process. Before `takeTurn`, it
 * keeps a crowd from holding every database connection while they wait.
 */
export async function inLine<T>(
  name: string,
  work: () => Promise<T>,
): Promise<T> {
  const mine = Promise.resolve(lines.get(name)).then(work, work);
  lines.set(name, mine);
  try {
    return await mine;
  } finally {
    if (lines.get(name) === mine) lines.delete(name);
  }
}
