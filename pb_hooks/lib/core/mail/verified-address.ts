import { greeting } from '@/domain/account/person';

/**
 * Anyone can sign up, or order, with another person's email. So mail may quote what a member typed, their name
 * included, only if this returns true.
 */
export function isVerifiedAddress(member: core.Record, address: string): boolean {
  return member.verified() && member.email().toLowerCase() === address.toLowerCase();
}

/** For mail to the member's own address. */
export function greetingFor(member: core.Record | null): string {
  return `${greeting(member?.verified() ? member.getString('name') : '')}.`;
}
