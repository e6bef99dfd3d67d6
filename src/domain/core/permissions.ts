export const ROLES = ['user', 'shopkeeper', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export function roleOf(stored: string | undefined): Role {
  return ROLES.find((role) => role === stored) ?? 'user';
}

/** Manages products and orders. */
export function keepsShop(role: string | undefined): boolean {
  return role === 'admin' || role === 'shopkeeper';
}
