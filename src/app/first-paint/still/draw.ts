import type { Props } from './react';

const SVG = 'http://www.w3.org/2000/svg';

/** React's names for attributes, where HTML and SVG have others. */
const attributeName = (prop: string): string =>
  prop === 'className'
    ? 'class'
    : prop === 'htmlFor'
      ? 'for'
      : prop.replace(/^(stroke)(?=[A-Z])/, '$1-').replace(/-[A-Z]/, (end) => end.toLowerCase());

/** Runs components once and adds what they return to `parent`. Text only ever becomes a text node or an attribute. */
export function draw(node: unknown, parent: Element | DocumentFragment, inSvg = false): void {
  if (typeof node === 'string' || typeof node === 'number') {
    if (node !== '') parent.append(`${node}`);
  } else if (Array.isArray(node)) {
    for (const child of node) draw(child, parent, inSvg);
  } else if (node && node !== true) {
    const { type, props } = node as { type: string | ((props: Props) => unknown); props: Props };
    if (typeof type === 'function') draw(type(props), parent, inSvg);
    else parent.append(elementOf(type, props, inSvg || type === 'svg'));
  }
}

function elementOf(tag: string, props: Props, isSvg: boolean): Element {
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const prop in props) {
    const value = props[prop];
    const isWord = typeof value === 'boolean' && (value || prop === 'draggable' || prop.startsWith('aria-'));
    if (prop !== 'children' && prop !== 'key' && (isWord || typeof value === 'string' || typeof value === 'number'))
      element.setAttribute(attributeName(prop), `${value}`);
  }
  draw(props.children, element, isSvg);
  return element;
}
