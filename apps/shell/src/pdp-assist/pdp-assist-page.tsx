export function PdpAssistPage() {
  return null;
}
