// What Lucide's `createLucideIcon` means in the first paint. Its own costs more than all the icons that are drawn.
import { jsx, type Props } from './react';

const OUTLINE = {
  viewBox: '0 0 24 24',
  fill: 'none',
  stroke: 'currentColor',
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  'aria-hidden': true,
};

export default ({ node }: { node: [tag: string, Props][] }) =>
  ({ className, strokeWidth = 2 }: Props) =>
    jsx('svg', { ...OUTLINE, className, strokeWidth, children: node.map(([tag, props]) => jsx(tag, props)) });
