/** Nothing else on the page looks like this, whether written or being written. */
export const INTERNAL_LOOK = {
  borderStyle: "dashed",
  borderColor: "warning.main",
  bgcolor: "warning.tint",
};
