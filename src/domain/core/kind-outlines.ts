import type { Fields } from './fields';
import { KIND_NAMES, KINDS, type KindName, leaderOf } from './kinds';

/** What the app has to know of a kind before the store has loaded. */
interface KindOutline {
  /** Only for a kind that the launch copy holds. */
  fields?: Fields;
  isPublic?: true;
  take?: 'upcoming' | 'last' | 'followers';
  leader?: KindName;
}

export type KindOutlines = Partial<Record<KindName, KindOutline>>;

/** Plain data, so that the build can write it into the app. Most kinds need no outline. */
export function outlineKinds(): KindOutlines {
  const outlines = KIND_NAMES.map((name): [KindName, KindOutline] => {
    const { audience, atLaunch, fields } = KINDS[name];
    const isPublic = audience === 'public' || undefined;
    const isCopied = isPublic || atLaunch || name === 'users';
    return [name, { fields: isCopied ? fields : undefined, isPublic, take: atLaunch?.take, leader: leaderOf(name) }];
  });
  return Object.fromEntries(outlines.filter(([, { fields, leader }]) => fields || leader));
}
