import type { ServerPart } from '../core/server-part';

export { addMember, findKnown } from './add';
export { deleteAll, deleteMember, forgetMember } from './delete';
export { editMember } from './edit';
export { guardDashboardEdit } from './guard';
export { importMembers, matchRows } from './import';
export { checkLink, endLinksWithRight, makeLink, spendLink, withdrawLinks } from './links';

export const server: ServerPart<'members'> = {};
