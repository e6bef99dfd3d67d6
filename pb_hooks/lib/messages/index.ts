import { deleteInBulk } from '../core/records/delete-in-bulk';
import { staysAsSent } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { sendMessage } from './send';

export { tellOfMessage } from './notices';
export { saveReply } from './reply';

export const server: ServerPart<'messages'> = {
  writes: { 'message.send': sendMessage },
  invariants: { messages: [staysAsSent('name', 'email', 'message', 'userId', 'writeId', 'toLead')] },
  forgetMembers: (app, members) => deleteInBulk(app, 'messages', members),
};
