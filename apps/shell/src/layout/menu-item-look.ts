/** A link or a group's button, in the sidebar or the horizontal menu. */
export const MENU_ITEM_LOOK = {
  gap: 1.25,
  minHeight: { xs: 44, md: 36 },
  px: 1.25,
  py: 0.5,
  borderRadius: 1,
  fontWeight: 500,
  color: "text.secondary",
  "& svg": { fontSize: 20 },
  "&:hover": { color: "text.primary" },
  "&[aria-current]": { bgcolor: "primary.tint", color: "primary.ink" },
};
