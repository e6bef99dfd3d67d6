import { sendChange } from '@/data/remote/admin/save-record';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { useMember } from '@/data/session/session';
import { useSettings } from '@/data/store/site';
import { useRecords } from '@/data/store/use-records';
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
import { Step } from './step';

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

function Contacts() {
  const { contactEmail, contactPhone } = useSettings();
  const done = Boolean(contactEmail || contactPhone);
  const action = can(useMember(), 'settings.manage') && !done && (
    <ButtonLink to="/admin/settings" look="secondary">
      Give the contacts
    </ButtonLink>
  );
  return (
    <Step title="Contacts" done={done} action={action}>
      {done ? 'Visitors can reach the association.' : 'Visitors are shown no phone number or email yet.'}
    </Step>
  );
}

function Committee() {
  const { value, pending } = useRecords('committeeTerms');
  const done = Boolean(value?.items.length);
  const action = can(useMember(), 'posts.manage') && (
    <ButtonLink to="/admin/posts" look="secondary">
      Appoint officers
    </ButtonLink>
  );
  return (
    <Step title="The committee" done={done} action={action}>
      {!done && !pending && 'Every post is vacant. '}Officers sign up, then you appoint them to their posts.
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
          <Contacts />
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
          <Committee />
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
