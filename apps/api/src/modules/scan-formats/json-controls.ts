const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const NEWLINE = 0x0a;
const SPACE = 0x20;

/**
 * Mends a file's raw control characters, chunk by chunk. Tools that copy a
 * response write them in strings, where they are escaped. Elsewhere they are padding.
 */
export function controlMender() {
  let isInString = false;
  let isEscaped = false;

  return (chunk: string): string => {
    let mended = "";
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === QUOTE && !isEscaped) isInString = !isInString;
      isEscaped = code === BACKSLASH && !isEscaped;
      if (code >= SPACE || code === NEWLINE) continue;
      mended += chunk.slice(start, at);
      mended += isInString ? escaped(chunk.charAt(at)) : " ";
      start = at + 1;
    }
    return mended + chunk.slice(start);
  };
}

const escaped = (control: string) =>
  "\t\r".includes(control) ? " " : JSON.stringify(control).slice(1, -1);
