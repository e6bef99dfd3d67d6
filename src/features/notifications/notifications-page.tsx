import { BellRing, CloudUpload, MapPin } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Failure } from '@/data/remote/failure';
import { useMember } from '@/data/session/session';
import { useSettings } from '@/data/store/site';
import { can } from '@/domain/core/permissions';
import type { PushChoices, PushKind } from '@/domain/notifications/choices';
import { PRAYERS } from '@/domain/prayer/names';
import { isPosition } from '@/domain/prayer/place';
import { usePlace } from '@/features/core/place';
import { Button } from '@/ui/controls/button';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { Notice } from '@/ui/feedback/notice';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { RowLink, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { LeadAndPause } from './prayer-reminders';
import { usePushChoices, useToldServer } from './push-choices';
import { canPush, sendTestPush, syncPushChoices } from './push-subscription';

const CARD = 'card px-4 py-2 sm:px-6 sm:py-4';

function Choices() {
  const member = useMember();
  const choices = usePushChoices();
  const [place, campus] = [usePlace(), useSettings().place];
  const told = useToldServer(({ choices }) => choices);
  const [permission, setPermission] = useState(Notification.permission);
  const [failure, setFailure] = useState<Error>();
  const [testing, test] = useAction('The test was not sent');
  const kinds = permission === 'granted' ? choices.kinds : [];

  // What failed before is tried again, and the permission may have been changed in the phone's settings meanwhile.
  useEffect(() => {
    function check(): void {
      setPermission(Notification.permission);
      syncPushChoices().catch(setFailure);
    }
    check();
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, []);

  function change(values: Partial<PushChoices>): void {
    usePushChoices.setState(values);
    setFailure(undefined);
    syncPushChoices().catch(setFailure);
  }
  async function toggle(kind: PushKind, on: boolean): Promise<void> {
    // The only place that asks for the browser's notification permission, and only after a tap.
    const answer = on ? await Notification.requestPermission() : permission;
    setPermission(answer);
    if (answer === 'granted')
      change({ kinds: [...usePushChoices.getState().kinds.filter((other) => other !== kind), ...(on ? [kind] : [])] });
  }
  const choice = (kind: PushKind, label: string) => (
    <Switch key={kind} label={label} value={kinds.includes(kind)} onChange={(on) => toggle(kind, on)} />
  );
  const offline = failure instanceof Failure && failure.status === 0;

  return (
    <>
      {permission === 'denied' && (
        <Notice tone="warning" title="Notifications are blocked">
          Allow them for this app in the phone’s or the browser’s settings, then come back.
        </Notice>
      )}
      <Rows>
        <RowLink
          to="/prayer-times/place"
          icon={MapPin}
          label={`Reminders keep the times of ${place.town || campus}`}
          detail={
            isPosition(place)
              ? 'Your position never leaves this phone. Choose a town to move them.'
              : 'Change the place'
          }
        />
      </Rows>
      <Section title="Prayer reminders">
        <div className={CARD}>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))]">
            {PRAYERS.map((prayer) => choice(prayer, prayer))}
          </div>
          {PRAYERS.some((prayer) => kinds.includes(prayer)) && <LeadAndPause choices={choices} onChange={change} />}
        </div>
      </Section>
      <Section title="Adhkar reminders">
        <div className={CARD}>
          {choice('morningAdhkar', 'Morning adhkar, after Fajr')}
          {choice('eveningAdhkar', 'Evening adhkar, after Asr')}
        </div>
      </Section>
      <Section title="From the association">
        <div className={CARD}>
          {choice('news', 'Announcements and new events')}
          {choice('events', 'Events that I am going to: a reminder, and any change')}
          {choice('orders', 'My orders and receipts')}
          {choice('replies', 'A reply to my message')}
        </div>
      </Section>
      {(can(member, 'orders.manage') || can(member, 'messages.answer')) && (
        <Section title="For the committee">
          <div className={CARD}>
            {can(member, 'orders.manage') && choice('newOrders', 'New and cancelled orders')}
            {can(member, 'messages.answer') && choice('newMessages', 'New messages')}
          </div>
        </Section>
      )}
      {failure && told !== JSON.stringify(choices) && (
        <Notice
          tone={offline ? 'warning' : 'danger'}
          icon={offline ? CloudUpload : undefined}
          title={offline ? 'Saved on this phone' : 'This has not taken effect'}
          className="sticky bottom-28 shadow-raised"
        >
          {offline ? 'It takes effect when you are back online.' : failure.message}
        </Notice>
      )}
      {!failure && kinds.length > 0 && told !== JSON.stringify(choices) && (
        <p role="status" className="text-center text-sm text-muted">
          Telling the server…
        </p>
      )}
      {kinds.length > 0 && (
        <Button
          look="secondary"
          icon={BellRing}
          busy={testing}
          onClick={() => test(() => sendTestPush().then(() => toast.info('A test is on its way')))}
        >
          Send me a test
        </Button>
      )}
    </>
  );
}

export default function NotificationsPage() {
  return (
    <Page
      title="Notifications"
      lead="Your choices for this phone."
      back={{ to: '/more', label: 'More' }}
      width="medium"
    >
      <div className="grid grid-cols-1 gap-4">
        <Notice title="A reminder is not an alarm clock">
          It needs a connection, and can come late or not at all. Set the phone’s own alarm for Fajr and suhoor.
        </Notice>
        {canPush() ? (
          <Choices />
        ) : (
          <Notice tone="warning" title="This browser cannot show notifications">
            Use Chrome on Android. On an iPhone, add the app to the Home Screen first.
          </Notice>
        )}
      </div>
    </Page>
  );
}
