// A finding is laid out by its own width, which beside the queue is not the window's.
export const MEDIUM = "@container (640px <= width < 880px)";
export const NARROW = "@container (width < 640px)";
export const WIDE = "@container (width >= 880px)";
