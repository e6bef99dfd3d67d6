import { useMember } from '@/data/session/session';
import { adminPageName } from '../role-labels';

function Name() {
  const member = useMember();
  return member && adminPageName(member);
}

/** The `back` of a page that is opened from /admin. */
export const BACK_TO_ADMIN = { to: '/admin', label: <Name /> } as const;
