import { type MailBatch, type MailOutcome, type Message, OUTCOME_BYTES } from '@/domain/core/mail';

/** For each message. It is less than the app waits for the answer to a test message. */
const TIMEOUT = 25_000;

/**
 * Sends the messages with scripts/mail/send.ts, in a child process. In `work`, each call of `nextOutcome` waits for the
 * next message's outcome, so that it can be recorded at once and a crash does not resend the batch.
 */
export function withMailProgram<Result>(
  app: core.App,
  messages: Message[],
  work: (nextOutcome: () => MailOutcome) => Result,
): Result {
  const { host, port, tls, username, password, authMethod, localName } = app.settings().smtp;
  const smtp = { host, port, tls, username, password, authMethod, localName };
  const batch = JSON.stringify({ smtp, patience: TIMEOUT, messages } satisfies MailBatch);
  const command = $os.cmd($os.getenv('JAMAA_NODE') || 'node', $filepath.join(__hooks, 'bundle', 'send-mail.mjs'));
  command.stdin = $filesystem.fileFromBytes(batch, 'batch').reader.open() as unknown as io.Reader;
  const output = command.stdoutPipe();
  try {
    command.start();
  } catch (error) {
    return work(() => ({ result: 'down', reason: `The mail program did not start: ${(error as Error).message}` }));
  }
  try {
    return work(() => {
      const outcome = toString(output, OUTCOME_BYTES);
      return outcome ? JSON.parse(outcome) : { result: 'down', reason: 'The mail program ended early.' };
    });
  } finally {
    output.close();
    try {
      command.wait();
    } catch {
      // The exit status adds nothing to the outcomes already read.
    }
  }
}
