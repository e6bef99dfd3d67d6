import { Link, type LinkProps } from '@tanstack/react-router';
import { ChevronLeft } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useRef } from 'react';
import { classes } from '../classes';

export const SiteName = createContext('');

let firstScreen = true;

/** Names the tab, and after a navigation moves focus to the heading, where a screen reader starts reading. */
export function useScreenHeading(title?: string) {
  const siteName = use(SiteName);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title ? `${title} · ${siteName}` : siteName;
  }, [title, siteName]);
  useEffect(() => {
    if (!firstScreen) heading.current?.focus({ preventScroll: true });
    firstScreen = false;
  }, []);
  return heading;
}

const WIDTHS = { narrow: 'max-w-md', medium: 'max-w-2xl', wide: '' };

interface PageProps {
  title: string;
  lead?: ReactNode;
  back?: { label: ReactNode } & Pick<LinkProps, 'to' | 'params'>;
  action?: ReactNode;
  width?: keyof typeof WIDTHS;
  /** Leaves the title and the lead off the paper. */
  printsBare?: boolean;
  children: ReactNode;
}

export const WayBack = createContext<PageProps['back']>(undefined);

export function Page({ title, lead, back, action, width = 'wide', printsBare, children }: PageProps) {
  const { label: backLabel, ...backLink } = back ?? {};
  const heading = useScreenHeading(title);
  return (
    <div className={classes('page pb-12 print:py-0', back ? 'pt-2 sm:pt-6' : 'pt-6 sm:pt-10')}>
      <div className={classes('mx-auto', WIDTHS[width])}>
        {back && (
          <Link
            {...backLink}
            activeOptions={{ exact: true }}
            className="-ml-1.5 inline-flex min-h-11 items-center gap-0.5 pr-2 text-sm font-semibold text-primary print:hidden"
          >
            <ChevronLeft className="size-5" />
            {backLabel}
          </Link>
        )}
        <div
          className={classes(
            'mb-5 flex flex-wrap items-center justify-between gap-x-4 gap-y-3 sm:mb-7',
            printsBare && 'print:hidden',
          )}
        >
          <div className="min-w-0 sm:grow sm:basis-[20rem]">
            <h1
              ref={heading}
              tabIndex={-1}
              dir="auto"
              className="text-[min(1.625rem,11.5vw)]/tight font-bold tracking-tight sm:text-4xl/tight"
            >
              {title}
            </h1>
            {lead && <p className="mt-1 text-muted">{lead}</p>}
          </div>
          {action}
        </div>
        <WayBack value={back}>{children}</WayBack>
      </div>
    </div>
  );
}
