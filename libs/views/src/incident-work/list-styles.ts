/** For a list that reaches the edges of a card, with a line between its rows. */
export const RULED_LIST = {
  m: 0,
  p: 0,
  listStyle: "none",
  "& > li + li": { borderTop: 1, borderColor: "divider" },
};
