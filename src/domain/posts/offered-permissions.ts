import type { Permission } from '../core/permissions';
import { gather } from '../core/registry';
import { ADMINS_ONLY } from './post';

export const PERMISSIONS = gather('permissions');

/** The permissions that a post can have. */
export const OFFERED = (Object.keys(PERMISSIONS) as Permission[]).filter(
  (permission) => !ADMINS_ONLY.includes(permission),
);
