import { type Checked, checked, oneLine, outOfRange, required, tooLong } from '../core/checks';
import type { Permission } from '../core/permissions';

export const MOST_POSTS = 50;

export const POST = { title: '', about: '', permissions: [] as string[], position: 0 };
export type Post = typeof POST;

/** Each would let its holder give themselves other permissions, or a place in a circle, so no post can have them. */
export const ADMINS_ONLY: Permission[] = ['roles.assign', 'posts.manage', 'circles.appoint'];

/** `offered` is every permission that a post can have. The result lists the chosen ones in that order. */
export function checkPost(typed: Post, offered: string[]): Checked<Post> {
  const values = {
    title: oneLine(typed.title),
    about: oneLine(typed.about),
    permissions: offered.filter((permission) => typed.permissions.includes(permission)),
    position: typed.position,
  };
  const allOffered = typed.permissions.every((permission) => offered.includes(permission));
  return checked(values, {
    title: required('Title', values.title, 50),
    about: tooLong('Description', values.about, 150),
    permissions: allOffered ? undefined : `A post’s permissions are a list from these: ${offered.join(', ')}.`,
    position: outOfRange('Place in the list', values.position, 0, 999),
  });
}
