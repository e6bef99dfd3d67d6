import { toSvgPath } from 'lean-qr/extras/svg';
import { generate } from 'lean-qr/nano';

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/** Black on white in both themes, since many scanners cannot read it inverted. */
export function QrCode({ text, label, className }: { text: string; label: string; className?: string }) {
  const code = generate(text);
  const [corner, size] = [-QUIET_ZONE, code.size + 2 * QUIET_ZONE];
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${corner} ${corner} ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect x={corner} y={corner} width={size} height={size} fill="#fff" />
      <path d={toSvgPath(code)} fill="#000" />
    </svg>
  );
}
