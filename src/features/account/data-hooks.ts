import type { DataHooks } from '@/data/session/feature-hooks';

export default {
  // The name and phone that they typed to sign up again are newer than a waiting edit's. It still goes, for its photo.
  handOver(write, { name, phone }) {
    if (write.type !== 'profile.update' || write.state !== 'waiting') return;
    write.payload = { ...write.payload, name: name || write.payload.name, phone: phone || write.payload.phone };
  },
} satisfies DataHooks;
