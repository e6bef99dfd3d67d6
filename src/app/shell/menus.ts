import { House, ShieldCheck } from 'lucide-react';
import { createContext } from 'react';
import type { Member } from '@/domain/core/kinds';
import { isOfficer } from '@/domain/core/permissions';
import type { Feature, MenuEntry, MenuName } from '@/features/core/define-feature';
import { adminPageName } from '@/features/core/role-labels';
import { mayOpen } from '../may-open';

export type Menus = Record<MenuName, MenuEntry[]>;

/** Handed down from the entry chunk, because nothing else may import the manifests: see `scripts/build/chunks.ts`. */
export const MenusContext = createContext<Menus>({ header: [], tabs: [], footer: [], more: [] });

const HOME: MenuEntry = { to: '/', label: 'Home', icon: House, order: { header: 0, tabs: 0, footer: 0 } };

function entriesOf({ screens, menu = [] }: Feature, member: Member | null): MenuEntry[] {
  return menu.filter(({ to, hiddenFromVisitors }) => {
    const access = screens[to]?.access ?? 'everyone';
    return mayOpen(member, access) || (access === 'members' && !hiddenFromVisitors);
  });
}

/** The menus as this member sees them, or with `null` a visitor. */
export function menusFor(features: Feature[], member: Member | null): Menus {
  const entries = [HOME, ...features.flatMap((feature) => entriesOf(feature, member))];
  if (member && isOfficer(member))
    entries.push({ to: '/admin', label: adminPageName(member), icon: ShieldCheck, order: { header: 900, more: 900 } });
  const menu = (name: MenuName): MenuEntry[] =>
    entries.filter(({ order }) => name in order).sort((a, b) => Number(a.order[name]) - Number(b.order[name]));
  return { header: menu('header'), tabs: menu('tabs'), footer: menu('footer'), more: menu('more') };
}

export function isActiveAt({ to, alsoActiveAt = [] }: MenuEntry, pathname: string): boolean {
  return [to, ...alsoActiveAt].includes(`/${pathname.split('/')[1]}`);
}
