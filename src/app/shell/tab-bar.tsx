import { Link, useLocation } from '@tanstack/react-router';
import { use } from 'react';
import { isActiveAt, MenusContext } from './menus';

export function TabBar() {
  const { tabs } = use(MenusContext);
  const { pathname } = useLocation();
  // A screen with no tab of its own is reached from the last one, More.
  const active = tabs.find((tab) => isActiveAt(tab, pathname)) ?? tabs.at(-1);
  return (
    <nav
      aria-label="Tabs"
      className="pointer-events-auto flex border-t border-line bg-surface pb-[env(safe-area-inset-bottom)] lg:hidden"
    >
      {tabs.map(({ to, label, shortLabel, icon: Icon }) => (
        <Link
          key={to}
          to={to}
          data-active={to === active?.to || undefined}
          className="group flex min-h-15 min-w-0 flex-1 flex-col items-center justify-center gap-0.5 text-[min(0.75rem,5vw)]/[1.34] font-medium text-muted -outline-offset-2 data-active:font-bold data-active:text-primary"
        >
          <span className="grid h-7 w-13 max-w-full place-items-center rounded-full group-data-active:bg-tint">
            <Icon className="size-5" />
          </span>
          <span className="max-w-full truncate">{shortLabel ?? label}</span>
        </Link>
      ))}
    </nav>
  );
}
