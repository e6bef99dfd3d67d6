import type { DataHooks } from '@/data/session/feature-hooks';
import { PDF_CACHE, PDF_PARTS_CACHE } from '@/features/core/download-caches';

export default {
  forgetMember: () => Promise.all([PDF_CACHE, PDF_PARTS_CACHE].map((name) => globalThis.caches?.delete(name))),
} satisfies DataHooks;
