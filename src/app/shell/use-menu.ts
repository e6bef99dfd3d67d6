import { use } from 'react';
import { useSetUp } from '@/data/store/site';
import type { MenuEntry } from '@/features/core/define-feature';
import { MenusContext } from './menus';

/** A menu without the entries that need something which the committee has not set up. */
export function useMenu(name: 'more' | 'footer'): MenuEntry[] {
  const setUp = useSetUp();
  return use(MenusContext)[name].filter(({ needs }) => !needs || setUp.includes(needs));
}
