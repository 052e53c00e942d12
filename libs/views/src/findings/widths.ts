// A finding is laid out by its own width, which beside the queue is not the window's.
export const MEDIUM = "@container (600px <= width < 880px)";
export const WIDE = "@container (width >= 880px)";
