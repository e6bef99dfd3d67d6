import { sendChange } from '@/data/remote/admin/save-record';

export function removeSample(): Promise<void> {
  return sendChange('/api/jamaa/sample', { method: 'DELETE' });
}
