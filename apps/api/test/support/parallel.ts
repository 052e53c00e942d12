export const times = (count, work) =>
  Promise.all(Array.from({ length: count }, (_, index) => work(index)));

/** How many answers had each status. */
export const tally = (answers) =>
  answers.reduce(
    (counts, { status }) => ({
      ...counts,
      [status]: (counts[status] ?? 0) + 1,
    }),
    {},
  );
