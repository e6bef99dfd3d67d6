import { Link } from '@tanstack/react-router';
import { TAB_PLACES } from './places';

export function TabBar() {
  return (
    <nav
      aria-label="Tabs"
      className="pointer-events-auto flex border-t border-line bg-surface pb-[env(safe-area-inset-bottom)] lg:hidden"
    >
      {TAB_PLACES.map(({ to, label, short, icon: Icon }) => (
        <Link
          key={to}
          to={to}
          className="group flex min-h-15 min-w-0 flex-1 flex-col items-center justify-center gap-0.5 text-xs font-medium text-muted -outline-offset-2 aria-[current]:font-bold aria-[current]:text-primary"
        >
          <span className="grid h-7 w-13 max-w-full place-items-center rounded-full group-aria-[current]:bg-tint">
            <Icon className="size-5" />
          </span>
          <span className="max-w-full truncate">{short ?? label}</span>
        </Link>
      ))}
    </nav>
  );
}
