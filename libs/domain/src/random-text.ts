/** Each character is equally likely, from the system's secure source. */
export function randomText(alphabet: string, length: number): string {
  // Bytes past the last whole alphabet would favour its first characters.
  const limit = 256 - (256 % alphabet.length);
  let text = "";
  while (text.length < length) {
    const [byte = limit] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < limit) text += alphabet.charAt(byte % alphabet.length);
  }
  return text;
}
