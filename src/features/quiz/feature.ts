import { ListChecks } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/quiz': { access: 'members', load: () => import('./quizzes-page') },
    '/quiz/$id': { access: 'members', load: () => import('./quiz-page') },
    '/admin/quizzes': { access: 'quizzes.manage', load: () => import('./admin/manage-quizzes-page') },
    '/admin/quizForm': { access: 'quizzes.manage', load: () => import('./admin/quiz-form-page') },
    '/admin/quiz-results/$id': { access: 'quizzes.manage', load: () => import('./admin/results-page') },
  },
  menu: [{ to: '/quiz', label: 'Quizzes', icon: ListChecks, order: { more: 45 }, group: 'Learning', needs: 'quizzes' }],
  tiles: () => import('./admin/tiles'),
  dataHooks: () => import('./data-hooks'),
});
