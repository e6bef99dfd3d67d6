import type { DutyRoute } from '@/data/remote/duty-answers';

/** The register, as the treasurer's phone keeps it. */
export const PAYERS: DutyRoute = { path: '/api/jamaa/money/payers', duty: 'money.manage' };
