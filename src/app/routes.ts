import {
  type AnyRoute,
  createRootRoute,
  createRoute,
  lazyRouteComponent,
  type RouteComponent,
} from '@tanstack/react-router';
import { AdminArea, MemberArea, requireAdmin, requireMember } from './guards';
import { HomePage } from './pages/home-page';
import { Shell } from './shell/shell';

const root = createRootRoute({
  component: Shell,
  validateSearch: (search): Partial<Record<string, string>> => search as never,
});
const members = createRoute({
  getParentRoute: () => root,
  id: 'members',
  beforeLoad: requireMember,
  component: MemberArea,
});
const admins = createRoute({
  getParentRoute: () => root,
  id: 'admins',
  beforeLoad: requireAdmin,
  component: AdminArea,
});

/** A screen whose code loads when it is first needed. Its file exports it as the default. */
function screen<Parent extends AnyRoute, const Path extends string>(
  parent: Parent,
  path: Path,
  load: () => Promise<{ default: RouteComponent }>,
) {
  return createRoute({ getParentRoute: () => parent, path, component: lazyRouteComponent(load) });
}

export const routeTree = root.addChildren([
  createRoute({ getParentRoute: () => root, path: '/', component: HomePage }),
  screen(root, '/signin', () => import('@/features/account/sign-in-page')),
  screen(root, '/signup', () => import('@/features/account/sign-up-page')),
  screen(root, '/forgot-password', () => import('@/features/account/forgot-password-page')),
  screen(root, '/reset-password', () => import('@/features/account/reset-password-page')),
  screen(root, '/welcome', () => import('@/features/account/welcome-page')),
  screen(root, '/privacy', () => import('@/features/privacy/privacy-page')),
  screen(root, '/verify-email', () => import('@/features/account/verify-email-page')),
  screen(root, '/auth/google', () => import('@/features/account/google-return-page')),
  members.addChildren([
    screen(members, '/prayer-times', () => import('@/features/prayer/prayer-times-page')),
    screen(members, '/prayer-times/month', () => import('@/features/prayer/month-page')),
    screen(members, '/prayer-times/qibla', () => import('@/features/prayer/qibla-page')),
    screen(members, '/events', () => import('@/features/events/events-page')),
    screen(members, '/events/$id', () => import('@/features/events/event-page')),
    screen(members, '/halalStyle', () => import('@/features/shop/products/shop-page')),
    screen(members, '/product/$id', () => import('@/features/shop/products/product-page')),
    screen(members, '/cart', () => import('@/features/shop/cart/cart-page')),
    screen(members, '/checkout', () => import('@/features/shop/cart/checkout-page')),
    screen(members, '/order-success', () => import('@/features/shop/orders/order-success-page')),
    screen(members, '/gallery', () => import('@/features/gallery/gallery-page')),
    screen(members, '/resources', () => import('@/features/resources/resources-page')),
    screen(members, '/storage', () => import('@/features/resources/storage-page')),
    screen(members, '/verse', () => import('@/features/quran/verse-page')),
    screen(members, '/read', () => import('@/features/quran/surahs-page')),
    screen(members, '/read/$surah', () => import('@/features/quran/reader-page')),
    screen(members, '/quiz', () => import('@/features/quiz/quizzes-page')),
    screen(members, '/quiz/$id', () => import('@/features/quiz/quiz-page')),
    screen(members, '/profile', () => import('./pages/profile-page')),
    screen(members, '/edit-profile', () => import('@/features/account/edit-profile-page')),
    screen(members, '/change-password', () => import('@/features/account/change-password-page')),
    screen(members, '/notifications', () => import('@/features/notifications/notifications-page')),
    screen(members, '/contact', () => import('@/features/messages/contact-page')),
    screen(members, '/more', () => import('./pages/more-page')),
  ]),
  admins.addChildren([
    screen(admins, '/admin', () => import('./pages/admin/dashboard-page')),
    screen(admins, '/admin/users', () => import('@/features/members/admin/users-page')),
    screen(admins, '/admin/import-users', () => import('@/features/members/admin/import-page')),
    screen(admins, '/admin/settings', () => import('@/features/settings/admin/settings-page')),
    screen(admins, '/admin/prayer-settings', () => import('@/features/settings/admin/prayer-settings-page')),
    screen(admins, '/admin/privacy', () => import('@/features/privacy/admin/edit-privacy-page')),
    screen(admins, '/admin/record', () => import('@/features/overview/admin/record-page')),
    screen(admins, '/admin/orders', () => import('@/features/shop/admin/orders-page')),
    screen(admins, '/admin/delivery-list', () => import('@/features/shop/admin/delivery-list-page')),
    screen(admins, '/admin/upload', () => import('@/features/shop/admin/upload-page')),
    screen(admins, '/admin/manageProduct', () => import('@/features/shop/admin/manage-products-page')),
    screen(admins, '/admin/edit-product/$id', () => import('@/features/shop/admin/edit-product-page')),
    screen(admins, '/admin/shop-settings', () => import('@/features/settings/admin/shop-settings-page')),
    screen(admins, '/admin/messages', () => import('@/features/messages/admin/inbox-page')),
    screen(admins, '/admin/announcements', () => import('@/features/announcements/admin/announcements-page')),
    screen(admins, '/admin/announcements/$id', () => import('@/features/announcements/admin/announcement-page')),
    screen(admins, '/admin/gallery', () => import('@/features/gallery/admin/manage-gallery-page')),
    screen(admins, '/admin/supporters', () => import('@/features/gallery/admin/manage-supporters-page')),
    screen(admins, '/admin/resources', () => import('@/features/resources/admin/manage-resources-page')),
    screen(admins, '/admin/resources/$id', () => import('@/features/resources/admin/resource-page')),
    screen(admins, '/admin/verses', () => import('@/features/settings/admin/verse-settings-page')),
    screen(admins, '/admin/attendance/$id', () => import('@/features/events/admin/attendance-page')),
    screen(admins, '/admin/quizzes', () => import('@/features/quiz/admin/manage-quizzes-page')),
    screen(admins, '/admin/quizForm', () => import('@/features/quiz/admin/quiz-form-page')),
    screen(admins, '/admin/quiz-results/$id', () => import('@/features/quiz/admin/results-page')),
    screen(admins, '/admin/post-event', () => import('@/features/events/admin/post-event-page')),
    screen(admins, '/admin/manage-events', () => import('@/features/events/admin/manage-events-page')),
    screen(admins, '/admin/edit-event/$id', () => import('@/features/events/admin/edit-event-page')),
  ]),
]);
