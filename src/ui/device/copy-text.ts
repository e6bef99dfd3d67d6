import { toast } from '../feedback/toast';

export async function copyText(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(done);
  } catch {
    toast.error('This browser would not copy it.', 'Press and hold the text to copy it.');
  }
}
