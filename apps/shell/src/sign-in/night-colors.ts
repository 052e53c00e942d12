/** For panels on which it is night, whatever the colour scheme. */
export const NIGHT = {
  ground: "#082426",
  glow: "#0f5253",
  teal: "#5fd4d0",
  muted: "#a9cfcd",
};
