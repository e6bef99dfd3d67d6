import { HandHeart, Images } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  { to: '/admin/gallery', label: 'Gallery', detail: 'Photos for members', icon: Images, group: 'Community', order: 40 },
  {
    to: '/admin/supporters',
    label: 'Supporters',
    detail: 'Thanked on home',
    icon: HandHeart,
    group: 'Community',
    order: 50,
  },
];

export default tiles;
