import { ListChecks, ListPlus } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/quizForm',
    label: 'Create quiz',
    detail: 'Type it, or import it',
    icon: ListPlus,
    group: 'Learning',
    order: 20,
  },
  {
    to: '/admin/quizzes',
    label: 'Manage quizzes',
    detail: 'Edit, and see results',
    icon: ListChecks,
    group: 'Learning',
    order: 30,
  },
];

export default tiles;
