import type { ReactNode, Ref } from 'react';
import { ButtonLink } from '@/ui/controls/button';

export const BELOW_HERO = 'page grid grid-cols-1 gap-8 pt-5 pb-12 lg:gap-12 lg:pt-10 lg:pb-16';

interface HeroProps {
  greeting: string;
  name: string;
  guest: boolean;
  headingRef?: Ref<HTMLHeadingElement>;
  children: ReactNode;
}

/** Prerendered: the first-paint script writes into each `data-slot`. */
export function Hero({ greeting, name, guest, headingRef, children }: HeroProps) {
  return (
    <div className="deep pattern rounded-b-[1.75rem] [--fade:linear-gradient(170deg,transparent_12%,var(--color-gold))] lg:rounded-none">
      <div className="page grid grid-cols-1 items-center gap-4 pt-3 pb-5 lg:grid-cols-[1fr_28rem] lg:gap-16 lg:py-14">
        <div className="min-w-0">
          <h1
            ref={headingRef}
            tabIndex={-1}
            data-slot="greeting"
            className="text-[1.375rem]/tight font-bold tracking-tight lg:text-5xl/tight"
          >
            {greeting}
          </h1>
          <p className="mt-1 text-on-deep-muted lg:mt-3 lg:text-xl">
            Welcome to <bdi data-slot="name">{name}</bdi>
          </p>
          {guest && (
            <ButtonLink to="/signup" look="gold" className="mt-7 max-lg:hidden">
              Join us
            </ButtonLink>
          )}
        </div>
        {children}
        {guest && (
          <ButtonLink to="/signup" look="gold" className="lg:hidden">
            Join us
          </ButtonLink>
        )}
      </div>
    </div>
  );
}
