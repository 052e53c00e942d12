export const rfc = (number: number, section: string) =>
  `https://www.rfc-editor.org/rfc/rfc${number}#section-${section}`;

export const mdnHeader = (name: string) =>
  `https://developer.mozilla.org/docs/Web/HTTP/Reference/Headers/${name}`;

export const cwe = (number: number) =>
  `https://cwe.mitre.org/data/definitions/${number}.html`;
