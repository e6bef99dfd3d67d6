import { addressOf } from '../support/settings';

/** PocketBase adds `nosniff` and the rest to every reply. The content security policy is the build's. */
export function setSecurityHeaders(e: core.RequestEvent): void {
  const headers = e.response.header();
  headers.set('Referrer-Policy', 'same-origin');
  headers.set('Permissions-Policy', 'camera=(), microphone=(), geolocation=(), payment=(), usb=()');
  // Without subdomains, which may be the university's to decide.
  if (addressOf(e.app, '').startsWith('https:')) headers.set('Strict-Transport-Security', 'max-age=31536000');
}
