import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [];

export default tiles;
