import { addressOf } from '../support/settings';

/** PocketBase already sets `nosniff` and the like. The content security policy is set in page.ts. */
export function setSecurityHeaders(e: core.RequestEvent): void {
  const headers = e.response.header();
  headers.set('Referrer-Policy', 'same-origin');
  headers.set('Permissions-Policy', 'camera=(self), microphone=(), geolocation=(self), payment=(), usb=()');
  // No `includeSubDomains`: those may belong to the university.
  if (addressOf(e.app, '').startsWith('https:')) headers.set('Strict-Transport-Security', 'max-age=31536000');
}
