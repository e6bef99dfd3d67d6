import type { Permission } from '../core/permissions';
import { gather } from '../core/registry';
import { ADMINS_ONLY } from './post';

/** What each permission lets its holder do. */
export const DUTIES: Record<Permission, string> = gather('permissions');

/** The permissions that a post can have. */
export const OFFERED = (Object.keys(DUTIES) as Permission[]).filter((permission) => !ADMINS_ONLY.includes(permission));
