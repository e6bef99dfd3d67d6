import { Link } from '@tanstack/react-router';
import { BookOpen, HandHeart, Sunrise } from 'lucide-react';

const SHORTCUTS = [
  { to: '/read', label: 'Quran', icon: BookOpen, needs: undefined },
  { to: '/adhkar', label: 'Adhkar', icon: Sunrise, needs: undefined },
  { to: '/give', label: 'Give', icon: HandHeart, needs: 'giving' },
] as const;

export function Shortcuts({ setUp }: { setUp: string[] }) {
  return (
    <nav aria-label="Shortcuts" className="flex flex-wrap gap-2 lg:max-w-md lg:gap-3 lg:self-start">
      {SHORTCUTS.filter(({ needs }) => !needs || setUp.includes(needs)).map(({ to, label, icon: Icon }) => (
        <Link
          key={to}
          to={to}
          className="flex min-h-12 flex-1 items-center justify-center gap-2 rounded-2xl bg-on-deep/12 px-2 font-semibold hover:bg-on-deep/20"
        >
          <Icon className="size-5 shrink-0 text-gold" />
          {label}
        </Link>
      ))}
    </nav>
  );
}
