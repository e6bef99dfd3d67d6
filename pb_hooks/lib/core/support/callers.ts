import { keepsShop } from '@/domain/core/permissions';

/** Those who were given their rights by the committee. Anyone at all can become a member. */
export function isStaff(e: core.RequestEvent): boolean {
  return e.hasSuperuserAuth() || keepsShop(e.auth?.getString('role'));
}

/** Of an IPv6 address, only the network: one subscriber has all the addresses in it. */
export function addressOfCaller(e: core.RequestEvent): string {
  return e.realIP().split(':').slice(0, 4).join(':');
}

/** Whom a request counts against: its account, or else its address, which a whole campus may share. */
export function callerOf(e: core.RequestEvent): string {
  return e.auth?.id ?? addressOfCaller(e);
}
