/** The headings on /admin, in order. A post's form lists the permissions under the same ones. */
export const TILE_GROUPS = ['Members', 'Money', 'Shop', 'Prayer', 'Community', 'Learning', 'The association'] as const;
export type TileGroup = (typeof TILE_GROUPS)[number];
