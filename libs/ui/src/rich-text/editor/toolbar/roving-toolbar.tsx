import Box from "@mui/material/Box";
import { useState, type KeyboardEvent, type ReactNode } from "react";

interface RovingToolbarProps {
  label: string;
  /** Draws the buttons, given the `tabIndex` of the one at each place. */
  children: (tabIndexAt: (place: number) => number) => ReactNode;
}

/** One stop for the Tab key; the arrows, Home and End move within it. */
export function RovingToolbar({ label, children }: RovingToolbarProps) {
  const [current, setCurrent] = useState(0);

  function move(event: KeyboardEvent<HTMLElement>) {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const at = buttons.findIndex((button) => button === event.target);
    const places: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    const place = places[event.key];
    if (place === undefined) return;

    event.preventDefault();
    const next = (place + buttons.length) % buttons.length;
    setCurrent(next);
    buttons[next]?.focus();
  }

  return (
    <Box
      role="toolbar"
      aria-label={label}
      onKeyDown={move}
      // A click must not take the caret out of the text.
      onMouseDown={(event) => event.preventDefault()}
      sx={{
        display: "flex",
        flexWrap: "wrap",
        columnGap: { sm: 0.25 },
        p: 0.5,
      }}
    >
      {children((place) => (place === current ? 0 : -1))}
    </Box>
  );
}
