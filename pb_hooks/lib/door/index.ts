import type { ServerPart } from '../core/server-part';
import { admit, undo } from './admit';
import { mergeKeepers } from './keepers';

export { followTick, forgetVisitors } from './admissions';
export { nameKeeper, removeKeeper } from './keepers';
export { sendList } from './list';
export { sendReport } from './report';
export { sendWeeks } from './weeks';

export const server: ServerPart<'door'> = {
  writes: { 'door.admit': admit, 'door.undo': undo },
  prepareMerge: mergeKeepers,
};
