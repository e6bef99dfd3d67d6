import { Link, useLocation, useRouter } from '@tanstack/react-router';
import { LogIn, LogOut, Menu, ShoppingBag, X } from 'lucide-react';
import { use, useEffect, useState } from 'react';
import type { MenuEntry } from '@/features/core/define-feature';
import { Button, ButtonLink, IconButton } from '@/ui/controls/button';
import { Dialog } from '@/ui/feedback/dialog';
import { Logo } from '@/ui/media/logo';
import { isActiveAt, MenusContext } from './menus';

export interface HeaderProps {
  name: string;
  signedIn: boolean;
  cartCount?: number;
  onSignOut?(): void;
}

function MobileMenu({ entries, signedIn, onSignOut }: Omit<HeaderProps, 'name'> & { entries: MenuEntry[] }) {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  // Any navigation closes the menu, Back included.
  const router = useRouter();
  useEffect(() => router.history.subscribe(() => setOpen(false)), [router]);
  const row = 'flex min-h-12 w-full items-center gap-3.5 rounded-xl px-3 font-semibold hover:bg-sunken';
  return (
    <div className="-mr-2.5 lg:hidden">
      <IconButton look="onDeep" icon={Menu} label="Menu" aria-expanded={open} onClick={() => setOpen(true)} />
      {open && (
        <Dialog
          title="Menu"
          shape="drawer"
          onClose={close}
          action={<IconButton icon={X} label="Close menu" onClick={close} />}
        >
          <nav aria-label="Menu" className="grid gap-1 [--focus:var(--color-primary)]">
            {entries.map(({ to, label, icon: Icon }) => (
              <Link
                key={to}
                to={to}
                onClick={close}
                className={`${row} aria-[current]:bg-tint aria-[current]:text-primary`}
              >
                <Icon className="size-5 text-primary" />
                {label}
              </Link>
            ))}
            <hr className="my-2 border-line" />
            {!signedIn ? (
              <ButtonLink to="/signin" icon={LogIn} onClick={close}>
                Sign In
              </ButtonLink>
            ) : (
              <button
                type="button"
                className={row}
                onClick={() => {
                  close();
                  onSignOut?.();
                }}
              >
                <LogOut className="size-5 text-primary" />
                Logout
              </button>
            )}
          </nav>
        </Dialog>
      )}
    </div>
  );
}

/** Each link subscribes to the address, so that a navigation does not render the whole header again. */
function MainLink({ entry }: { entry: MenuEntry }) {
  const active = useLocation({ select: ({ pathname }) => isActiveAt(entry, pathname) });
  return (
    <Link
      to={entry.to}
      className="flex min-h-11 items-center rounded-xl px-2 font-medium xl:px-2.5 decoration-2 underline-offset-8 hover:bg-on-deep/10 data-active:text-gold data-active:underline"
      data-active={active || undefined}
    >
      {entry.label}
    </Link>
  );
}

export function Header({ name, signedIn, cartCount = 0, onSignOut }: HeaderProps) {
  const entries = use(MenusContext).header;
  return (
    <header className="deep sticky top-0 z-30 print:hidden">
      <div className="page flex min-h-14 items-center gap-1 lg:min-h-16">
        <Link to="/" className="mr-auto flex min-h-11 min-w-0 items-center gap-2.5 pr-2">
          <Logo className="size-8" />
          <span dir="auto" className="line-clamp-2 text-[min(0.9375rem,20px)]/[1.15] font-semibold">
            {name}
          </span>
        </Link>
        <nav aria-label="Main" className="hidden shrink-0 items-center text-[0.9375rem] lg:flex">
          {entries.map((entry) => (
            <MainLink key={entry.to} entry={entry} />
          ))}
          {signedIn && (
            <Button look="onDeep" icon={LogOut} onClick={onSignOut}>
              Logout
            </Button>
          )}
        </nav>
        {signedIn && (
          <Link
            to="/cart"
            aria-label={`Cart, ${cartCount} ${cartCount === 1 ? 'item' : 'items'}`}
            className="relative grid size-11 shrink-0 place-items-center rounded-xl hover:bg-on-deep/10"
          >
            <ShoppingBag className="size-5" />
            {cartCount > 0 && (
              <span className="absolute top-0.5 right-0 grid h-4.5 min-w-4.5 place-items-center rounded-full bg-gold px-1 text-[min(0.6875rem,15px)]/none font-bold text-deep">
                {cartCount}
              </span>
            )}
          </Link>
        )}
        {!signedIn && (
          <ButtonLink
            to="/signin"
            look="onDeep"
            className="shrink-0 text-[0.9375rem] lg:ml-2 lg:border lg:border-gold/60"
          >
            Sign In
          </ButtonLink>
        )}
        <MobileMenu entries={entries} signedIn={signedIn} onSignOut={onSignOut} />
      </div>
    </header>
  );
}
