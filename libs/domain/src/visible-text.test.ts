import { storableText, visibleText } from "./visible-text";

test.each([
  ["a\0b", "a␀b", "a␀b"],
  ["\x1b[31m", "\x1b[31m", "␛[31m"],
  ["a\rb", "a\rb", "a␍b"],
  ["\ud800", "<U+D800>", "<U+D800>"],
  ["gpj\u202e.exe", "gpj\u202e.exe", "gpj<U+202E>.exe"],
  ["<b>😀\t漢\r\n", "<b>😀\t漢\r\n", "<b>😀\t漢\r\n"],
])("%j is stored as %j and shown as %j", (text, stored, shown) => {
  expect(storableText(text)).toBe(stored);
  expect(visibleText(text)).toBe(shown);
});
