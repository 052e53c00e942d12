export function PlaybooksPanel() {
  return null;
}
