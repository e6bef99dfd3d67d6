// What the server gives a wall. All of it is public.
import { readFields } from '../core/fields';
import { DEFAULT_SETTINGS, type Settings } from '../settings/settings';

export const WALL_ROUTE = '/api/jamaa/wall';

export const WALL_NOTICE = { title: '', text: '', until: '', forWhom: 'Everyone' };
const WALL_APPEAL = { id: '', name: '', about: '', target: 0, raised: 0, endsOn: '' };
export type WallAppeal = typeof WALL_APPEAL;

export interface WallContent {
  settings: Settings;
  notices: (typeof WALL_NOTICE)[];
  appeals: WallAppeal[];
}

export interface WallReply {
  /** The server's clock, in milliseconds. */
  now: number;
  version: string;
  /** Left out if the caller already has this version. */
  content?: WallContent;
}

/** From what any release sent or stored. */
export function readContent(source: unknown): WallContent {
  const { settings, notices, appeals } = readFields({ settings: {}, notices: [], appeals: [] }, source);
  return {
    settings: readFields(DEFAULT_SETTINGS, settings),
    notices: notices.map((notice) => readFields(WALL_NOTICE, notice)),
    appeals: appeals.map((appeal) => readFields(WALL_APPEAL, appeal)),
  };
}
