/** On a Mac, Ctrl+K deletes the rest of a line. */
export const SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent)
  ? { modifier: "Meta", label: "⌘K" }
  : { modifier: "Control", label: "Ctrl K" };

/** In the rich-text editor, the keys are the editor's. */
export function isShortcut(event: KeyboardEvent): boolean {
  const { target } = event;
  return (
    // Autofill sends key events that have no key, and no modifiers to ask for.
    /^k$/i.test(event.key) &&
    event.getModifierState(SHORTCUT.modifier) &&
    !event.shiftKey &&
    !event.altKey &&
    !event.defaultPrevented &&
    !(target instanceof HTMLElement && target.isContentEditable)
  );
}
