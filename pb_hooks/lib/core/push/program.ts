import type { VapidKeys } from '@/domain/core/push';
import { readNote, writeNote } from '../support/notes';

/** Runs scripts/push/send.ts in a child process, and returns its answer. */
export function runSender<Answer>(task: 'keys' | 'send', input: object = {}): Answer {
  const command = $os.cmd($os.getenv('JAMAA_NODE') || 'node', $filepath.join(__hooks, 'bundle', 'send-push.mjs'), task);
  command.stdin = $filesystem.fileFromBytes(JSON.stringify(input), 'input').reader.open() as unknown as io.Reader;
  return JSON.parse(toString(command.output()));
}

/** Made at the first start, and kept in the database so that a restore brings back the ones that phones know. */
export function vapidKeys(app: core.App): VapidKeys {
  if (!readNote(app, 'vapid')) writeNote(app, 'vapid', JSON.stringify(runSender('keys')));
  return JSON.parse(readNote(app, 'vapid'));
}
