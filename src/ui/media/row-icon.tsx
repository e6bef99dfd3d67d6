import type { LucideIcon } from 'lucide-react';

const TONES = { plain: 'bg-tint text-primary', waiting: 'bg-gilt-tint text-gilt', new: 'bg-gold text-deep' };

/** The icon in a rounded square that begins a row or a tile. */
export function RowIcon({ icon: Icon, tone = 'plain' }: { icon: LucideIcon; tone?: keyof typeof TONES }) {
  return (
    <span className={`grid size-9 shrink-0 place-items-center rounded-xl ${TONES[tone]}`}>
      <Icon className="size-5" />
    </span>
  );
}
