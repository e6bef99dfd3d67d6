import type { LinkProps, RouteComponent } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { LoadDataHooks } from '@/data/session/feature-hooks';
import type { Permission } from '@/domain/core/permissions';
import type { Offer } from '@/domain/core/set-up';
import type { TileGroup } from '@/domain/core/tile-groups';

/** Who may open a screen. `officers` are the members who have any permission. */
export type Access = 'everyone' | 'members' | 'officers' | Permission;

export interface Screen {
  access: Access;
  /** An officer's screen that needs no network. Its file goes in `admin/offline/`, which the worker then keeps. */
  worksOffline?: boolean;
  /** Imports the screen's file, which exports it as the default. */
  load(): Promise<{ default: RouteComponent }>;
}

export type MenuName = 'header' | 'tabs' | 'footer' | 'more';

export type MoreGroup = 'Worship' | 'Learning' | 'Community' | 'Your account';

/** A link in the app's menus. If its screen needs a permission, only those who have it see the link. */
export interface MenuEntry<Path extends string = string> {
  to: Path;
  /** The same words as its screen's heading. */
  label: string;
  /** For the tab bar, where `label` is too long. */
  shortLabel?: string;
  icon: LucideIcon;
  /** The menus that show it, each with its position there. Lower comes first. */
  order: Partial<Record<MenuName, number>>;
  /** Its heading on More, if not Community. An officer's screen needs none. */
  group?: MoreGroup;
  /**
   * More and the footer leave it out until this is set up. Its address still opens, and officers keep their tiles. The
   * header and the tabs never change.
   */
  needs?: Offer;
  /** The first segments of other addresses at which it is highlighted, such as `/cart`. */
  alsoActiveAt?: string[];
  /** By default a visitor sees the link too, and is asked to sign in on following it. */
  hiddenFromVisitors?: boolean;
}

/**
 * A link on /admin, shown to those who may open its screen. Annotate a list of them as `: Tile[]`. With `satisfies`, its
 * type and the router's would depend on each other, and every link would stop compiling.
 */
export interface Tile {
  to: NonNullable<LinkProps['to']>;
  /** The same words as its screen's heading. */
  label: string;
  detail: string;
  icon: LucideIcon;
  group: TileGroup;
  /** Its position in the group. Lower comes first. */
  order: number;
}

export interface Feature<Screens = Record<string, Screen>, Path extends string = string> {
  /** By path, in the router's notation: `/events/$id`. */
  screens: Screens;
  menu?: MenuEntry<Path>[];
  /** Imports the feature's `admin/tiles.ts`, so that members do not download the tiles' icons and words. */
  tiles?(): Promise<{ default: Tile[] }>;
  /** Imports the feature's `data-hooks.ts`: its work after each pull, and when the phone's member changes. */
  dataHooks?: LoadDataHooks;
}

/** Keeps each path and its access in the type, so that links and `useParams` are checked against them. */
export function defineFeature<const Screens extends Record<string, Screen>>(
  feature: Feature<Screens, NoInfer<keyof Screens & string>>,
): Feature<Screens> {
  return feature;
}
