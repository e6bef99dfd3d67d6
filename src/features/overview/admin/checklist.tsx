import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { sendChange } from '@/data/remote/admin/save-record';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { useMember } from '@/data/session/session';
import { useSettings } from '@/data/store/site';
import { DAY } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { can } from '@/domain/core/permissions';
import type { SetupState } from '@/domain/overview/setup-state';
import { prayerMethod } from '@/domain/prayer/methods';
import { useMomentFormat, useNow } from '@/features/core/clock';
import { Button, ButtonLink } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { RemoteView } from '@/ui/feedback/remote-view';
import { toast } from '@/ui/feedback/toast';
import { FailedMailList } from './failed-mail';
import { removeSample } from './remove-sample';

function Step({
  title,
  done,
  action,
  more,
  children,
}: {
  title: string;
  done: boolean;
  action?: ReactNode;
  more?: ReactNode;
  children: ReactNode;
}) {
  const Icon = done ? CircleCheck : CircleDashed;
  return (
    <li className="flex gap-3 p-4">
      <Icon className={`mt-0.5 size-5 shrink-0 ${done ? 'text-primary' : 'text-gilt'}`} />
      <div className="flex min-w-0 flex-1 items-start gap-x-4 gap-y-2 text-sm max-sm:flex-col sm:items-center">
        <div className="max-w-full min-w-0 flex-1">
          <p className="text-base font-semibold">
            {title}
            <span className="sr-only">: {done ? 'done' : 'to do'}.</span>
          </p>
          <p className="text-muted">{children}</p>
          {more}
        </div>
        {action}
      </div>
    </li>
  );
}

function Mail({ on, last, waiting, sent, limit, failed, failedCount }: SetupState['mail']) {
  const moment = useMomentFormat();
  const [busy, run] = useAction('The test message was not sent');
  const send = () =>
    sendChange<{ to: string }>('/api/jamaa/setup/test-mail', {}).then(({ to }) =>
      toast.success('The mail server took it', `Look in ${to}, and in its Spam.`),
    );
  const test = on && (
    <Button look="secondary" busy={busy} onClick={() => run(send)}>
      Send a test
    </Button>
  );
  return (
    <Step
      title="Mail"
      done={on && last?.ok === true}
      action={test}
      more={failedCount > 0 && <FailedMailList failed={failed} count={failedCount} />}
    >
      {!on &&
        'No mail server is set up, so nothing is emailed. Send invitations and reset links by WhatsApp, from Users.'}
      {on && !last && 'A mail server is set up, but nothing has been sent through it yet.'}
      {on && last?.ok && `The mail server was working at the last message, ${moment(last.at)}.`}
      {on && last?.ok === false && `The last message failed, ${moment(last.at)}: “${last.error}”.`}
      {on && last && ` Used in the last 24 hours: ${formatNumber(sent)} of ${formatNumber(limit)} messages.`}
      {on && waiting > 0 && ` ${formatNumber(waiting)} waiting to be sent.`}
    </Step>
  );
}

function Backups({ nightly, offsite, latest, error }: SetupState['backups']) {
  const moment = useMomentFormat();
  const recent = useNow() - Date.parse(latest) < 2 * DAY;
  return (
    <Step title="Backups" done={nightly && recent}>
      {nightly ? 'Scheduled. ' : 'Not scheduled: switch them on in the PocketBase dashboard. '}
      {error
        ? `They could not be listed: ${error}`
        : latest
          ? `The newest is of ${moment(latest)}.`
          : 'There is none yet.'}
      {!offsite && ' They stay on the server’s own disk, so download one now and then.'}
    </Step>
  );
}

function Samples({ count }: { count: number }) {
  const [busy, run] = useAction('The sample content could not be removed');
  async function remove(): Promise<void> {
    const message = `${count} samples will be deleted, the sample iqama and Jumu’ah times among them, with members’ replies to those events and attempts at those quizzes. What you added or edited stays.`;
    if (!(await confirm({ title: 'Remove the sample content?', message, confirm: 'Remove' }))) return;
    await removeSample();
    toast.success('Sample content removed');
  }
  const action = count > 0 && (
    <Button look="secondary" busy={busy} onClick={() => run(remove)}>
      Remove sample content
    </Button>
  );
  return (
    <Step title="Sample content" done={count === 0} action={action}>
      {count === 0 ? 'There is none.' : `Members can see ${count} samples. Remove them before you share the address.`}
    </Step>
  );
}

export function Checklist() {
  const settings = useSettings();
  const mayConfirm = can(useMember(), 'settings.manage');
  return (
    <RemoteView
      remote={useRemote('setup', () => callServer<SetupState>('/api/jamaa/setup', { token: memberToken }))}
      failed="Failed to fetch the checklist"
    >
      {({ mail, google, backups, samples }) => (
        <ul aria-label="Checklist" className="card divide-y divide-line">
          <Step
            title="Prayer method"
            done={settings.methodConfirmed}
            action={
              mayConfirm && (
                <ButtonLink to="/admin/prayer-settings" look="secondary">
                  {settings.methodConfirmed ? 'Review the method' : 'Compare and confirm'}
                </ButtonLink>
              )
            }
          >
            {prayerMethod(settings).name}.{' '}
            {settings.methodConfirmed ? 'Confirmed.' : 'Nobody has compared it with the mosque’s board yet.'}
          </Step>
          <Mail {...mail} />
          <Backups {...backups} />
          <Step title="Google sign-in" done={google.on && google.accounts > 0}>
            {!google.on && 'Not set up, so its button is hidden. It is optional.'}
            {google.on &&
              (google.accounts > 0
                ? `Set up, and used by ${google.accounts}.`
                : 'Set up, but nobody has signed in with it yet.')}
          </Step>
          <Samples count={samples} />
        </ul>
      )}
    </RemoteView>
  );
}
