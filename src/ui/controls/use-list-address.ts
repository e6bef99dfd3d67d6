import { useLocation, useNavigate } from '@tanstack/react-router';
import { useRef } from 'react';

/**
 * A list's page and filters, kept in the address so that Back, a reload and a shared link all find them.
 * A new page is a step in the history; a changed filter is not, and starts again at page 1.
 */
export function useListAddress<Filter extends string = never>() {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  // On leaving, the address changes before this screen unmounts. Keep the old filters, so that its list does not reload.
  const own = useRef({ pathname, search });
  if (pathname === own.current.pathname) own.current.search = search;
  const filters = own.current.search as Partial<Record<Filter | 'page', string>>;
  return {
    filters: filters as Partial<Record<Filter, string>>,
    page: /^[1-9]\d{0,5}$/.test(filters.page ?? '') ? Number(filters.page) : 1,
    setPage(page: number): void {
      void navigate({ to: '.', search: { ...filters, page: page > 1 ? String(page) : undefined } as never });
    },
    /** Sets a parameter that is no filter, such as the open photo, and keeps the page and the scroll position. */
    setView(name: Filter, value: string): void {
      void navigate({
        to: '.',
        search: { ...filters, [name]: value || undefined } as never,
        replace: true,
        resetScroll: false,
      });
    },
    setFilter(name: Filter, value: string): void {
      const next = (before: object) => ({ ...before, [name]: value || undefined, page: undefined });
      void navigate({ to: '.', search: next as never, replace: true, resetScroll: false });
    },
  };
}
