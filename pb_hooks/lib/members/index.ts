import type { ServerPart } from '../core/server-part';

export { addMember, findKnown, importMembers } from './add';
export { deleteAll, deleteMember, forgetMember } from './delete';
export { editMember, makeLink } from './edit';

export const server: ServerPart<'members'> = {};
