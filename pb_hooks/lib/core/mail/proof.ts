import { greeting } from '@/domain/account/person';

/**
 * Anyone can sign up, or order, with another person's email. So mail may carry what a member typed, their name
 * included, only if this holds.
 */
export function hasProved(member: core.Record, address: string): boolean {
  return member.verified() && member.email().toLowerCase() === address.toLowerCase();
}

/** For mail to the member's own address. */
export function greetingFor(member: core.Record | null): string {
  return `${greeting(member?.verified() ? member.getString('name') : '')}.`;
}
