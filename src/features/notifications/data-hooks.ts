import type { DataHooks } from '@/data/session/feature-hooks';
import { endPush, syncPushChoices } from './push-subscription';

export default {
  afterPull: ({ epoch }) => syncPushChoices(epoch),
  // A browser whose push service fails must still be able to sign out.
  forgetMember: (token) => endPush(token).catch(() => undefined),
} satisfies DataHooks;
