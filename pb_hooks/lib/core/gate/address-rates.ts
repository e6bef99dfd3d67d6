import { refuse } from '../support/throttle';

/** What each of PocketBase's rate limits counts, by its label. A superuser can add others in the dashboard. */
const COUNTED: Partial<Record<string, string>> = {
  '*:auth': 'sign-ins',
  'users:create': 'sign-ups',
  '*:requestPasswordReset': 'requests for a password reset',
  '*:requestVerification': 'requests for a verification mail',
  '/api/': 'requests without signing in',
};

/** PocketBase tells the caller only "Too Many Requests", and keeps the rule in the error's cause, for its log. */
function ruleBehind(error: unknown): core.RateLimitRule | undefined {
  const cause = (error as { value?: router.ApiError } | undefined)?.value?.rawData?.();
  const rule = /^triggered rate limit rule: (\{.*\})$/.exec(cause?.error?.() ?? '')?.[1];
  return rule && JSON.parse(rule);
}

/** Runs the rest of the request. If one of PocketBase's own rate limits refuses it, the answer names that limit. */
export function nextWithRateLimitMessage(e: core.RequestEvent): void {
  try {
    e.next();
  } catch (error) {
    const rule = ruleBehind(error);
    if (!rule) throw error;
    const what = COUNTED[rule.label] ?? `requests under the rule “${rule.label}”`;
    const limit = `the limit is ${rule.maxRequests} in ${rule.duration} seconds`;
    refuse(e.response, `This network has sent too many ${what}: ${limit}.`, rule.duration * 1000);
  }
}
