import { readNote, writeNote } from '../../core/support/notes';
import { limitsAreOn } from '../../core/support/throttle';

/** PocketBase counts by internet address, which a campus shares. So these stop only a flood. */
const RULES = [
  { label: '*:auth', audience: '', maxRequests: 900, duration: 60 },
  { label: 'users:create', audience: '', maxRequests: 900, duration: 600 },
  { label: '*:requestPasswordReset', audience: '', maxRequests: 300, duration: 600 },
  { label: '*:requestVerification', audience: '', maxRequests: 300, duration: 600 },
  // Each connection costs memory for as long as it lasts, and comes with no token.
  { label: 'GET /api/realtime', audience: '', maxRequests: 1500, duration: 60 },
  { label: '/api/', audience: '@guest', maxRequests: 5000, duration: 10 },
];

/** Applied at the first start, and again when RATE_LIMITS changes, so that a superuser's own settings are kept. */
export function applyRateLimits(app: core.App): void {
  const [wanted, applied] = [String(limitsAreOn()), readNote(app, 'rateLimits')];
  if (wanted === applied) return;
  const settings = app.settings();
  if (!applied && !settings.rateLimits.enabled) settings.rateLimits.rules = RULES as core.RateLimitRule[];
  settings.rateLimits.enabled = limitsAreOn();
  app.save(settings);
  writeNote(app, 'rateLimits', wanted);
}
