import type { DataHooks } from '@/data/session/feature-hooks';

export default {
  // The name and phone that they typed to sign up again are newer than a waiting edit's. It still goes, for its photo.
  handOver(write, { name, phone }) {
    if (write.type !== 'profile.update' || write.state !== 'waiting') return;
    // What they saw was the lost account, so it can show no conflict with the new one.
    const { seen: _, ...edit } = write.payload;
    write.payload = { ...edit, name: name || edit.name, phone: phone || edit.phone };
  },
} satisfies DataHooks;
