import type { ReactNode, Ref } from 'react';
import { classes } from '@/ui/classes';
import { ButtonLink } from '@/ui/controls/button';
import { Shortcuts } from './shortcuts';

export const BELOW_HERO = 'page grid grid-cols-1 gap-8 pt-5 pb-12 lg:gap-12 lg:pt-10 lg:pb-16';

interface HeroProps {
  greeting: string;
  name: string;
  guest: boolean;
  /** What the committee has set up. */
  setUp: string[];
  headingRef?: Ref<HTMLHeadingElement>;
  children: ReactNode;
}

export function Hero({ greeting, name, guest, setUp, headingRef, children }: HeroProps) {
  return (
    <div
      data-lead=""
      className="deep pattern rounded-b-[1.75rem] [--fade:linear-gradient(170deg,transparent_12%,var(--color-gold))] lg:rounded-none"
    >
      <div className="page grid grid-cols-1 items-center gap-3 pt-2 pb-4 lg:grid-cols-[1fr_28rem] lg:gap-x-16 lg:gap-y-7 lg:py-14">
        <div className="min-w-0 lg:self-end">
          <h1
            ref={headingRef}
            tabIndex={-1}
            className="text-[1.375rem]/tight font-bold tracking-tight lg:text-5xl/tight"
          >
            {greeting}
          </h1>
          {/* The header has the name too, and a member's first screen needs the room. */}
          <p className={classes('mt-1 text-on-deep-muted lg:mt-3 lg:text-xl', !guest && 'max-lg:hidden')}>
            Welcome to <bdi>{name}</bdi>
          </p>
        </div>
        <div className="lg:row-span-2">{children}</div>
        {guest ? (
          <ButtonLink to="/signup" look="gold" className="lg:place-self-start">
            Sign up
          </ButtonLink>
        ) : (
          <Shortcuts setUp={setUp} />
        )}
      </div>
    </div>
  );
}
