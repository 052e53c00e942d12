/** No XML may hold this character, so it is free to stand in. */
const STAND_IN = "\uffff";
const STRAY = /&(?!(?:amp|lt|gt|quot|apos|#\d{1,16}|#x[\da-fA-F]{1,16});)/g;
const UNFINISHED = /&[#\w]{0,18}$/;

/**
 * Saxes reads from any `&` to the next `;`, through whole records if need be.
 * So it is never shown one that starts no reference.
 */
export async function* hideStrayAmpersands(text: AsyncIterable<string>) {
  let held = "";
  for await (const chunk of text) {
    const whole = held + chunk;
    held = whole.slice(-20).match(UNFINISHED)?.[0] ?? "";
    yield hide(whole.slice(0, whole.length - held.length));
  }
  yield hide(held);
}

const hide = (text: string) =>
  text.replaceAll(STAND_IN, "\ufffd").replace(STRAY, STAND_IN);

export const withAmpersands = (text: string) => text.replaceAll(STAND_IN, "&");
