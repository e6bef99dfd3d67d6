import { ListChecks, ListPlus } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/quizForm',
    label: 'Create quiz',
    detail: 'Type it, or import it',
    icon: ListPlus,
    group: 'Community',
    order: 40,
  },
  {
    to: '/admin/quizzes',
    label: 'Manage quizzes',
    detail: 'Edit, and see results',
    icon: ListChecks,
    group: 'Community',
    order: 50,
  },
];

export default tiles;
