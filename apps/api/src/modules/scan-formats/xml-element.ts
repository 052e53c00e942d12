import { textOf } from "./values";

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  /** What comes before its first child. */
  text: string;
  children: XmlElement[];
  parent?: XmlElement;
}

type Maybe = XmlElement | undefined;

export const child = (element: Maybe, name: string) =>
  element?.children.find((one) => one.name === name);

export const children = (element: Maybe, name: string) =>
  element?.children.filter((one) => one.name === name) ?? [];

export const childText = (element: Maybe, name: string) =>
  textOf(child(element, name)?.text);

export const childTexts = (element: Maybe, name: string) =>
  children(element, name).map(({ text }) => text);

/** Each child's text, by its name. */
export const textsByName = (element: XmlElement) =>
  Object.fromEntries(element.children.map(({ name, text }) => [name, text]));
