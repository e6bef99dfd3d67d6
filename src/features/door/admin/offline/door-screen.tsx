import { UserPlus } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { KeptAnswer } from '@/data/remote/duty-answers';
import { keepOfflineScreens } from '@/data/store/keep-screens';
import { formatNumber } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import type { Admitted } from '@/domain/door/admission';
import { type Arrival, admissionOf, countsOf, judge, type Rejection, readCode, readScan } from '@/domain/door/door';
import { watchView } from '@/domain/door/in-view';
import type { DoorList } from '@/domain/door/list';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { useStayAwake } from '@/ui/device/use-visible';
import { Notice } from '@/ui/feedback/notice';
import { SearchBox } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { useTimeFormat } from '../words';
import { Answer, asksMore, type Turn } from './answer';
import { Camera } from './camera';
import { Found } from './found';
import { hmacUnder } from './hmac';
import { Recent } from './recent';
import { prepareSound } from './signals';
import { useDoor } from './use-door';

function Count({ label, value }: { label: string; value: string }) {
  return (
    <div className="flex flex-col-reverse px-4 py-2">
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="text-xl font-bold tabular-nums">{value}</dd>
    </div>
  );
}

/** Browsers keep a page from buzzing, and some from sounding, until it has been tapped. */
function TapOnce() {
  const [tapped, setTapped] = useState(navigator.userActivation?.hasBeenActive !== false);
  useEffect(() => {
    function wake(): void {
      prepareSound();
      setTapped(true);
    }
    // Not at once, which would hold up the camera.
    const timer = setTimeout(prepareSound, 1500);
    addEventListener('click', wake, { once: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('click', wake);
    };
  }, []);
  return !tapped && <p className="text-center text-sm text-muted">Tap anywhere once, for the sound and the buzz.</p>;
}

export function DoorScreen({ kept }: { kept: KeptAnswer<DoorList> }) {
  const { event, key, at } = kept.value;
  const { door, ready, admit, undo, refused, sendAgain } = useDoor(kept);
  const hmac = useMemo(() => hmacUnder(key), [key]);
  const [view] = useState(watchView);
  const [typed, setTyped] = useState('');
  const [turn, setTurn] = useState<Turn>();
  const [sending, run] = useAction('They were not sent again');
  const counts = useMemo(() => countsOf(door), [door]);
  const formatTime = useTimeFormat();
  useStayAwake();
  useEffect(() => keepOfflineScreens('door'), []);

  function begin(next: Turn): void {
    setTyped('');
    setTurn(next);
  }

  function letIn(admitted: Admitted, arrival: Arrival | undefined, settled: boolean): void {
    const { id, saved } = admit(admitted);
    begin({ verdict: 'welcome', arrival, done: { ...admitted, id }, settled });
    saved.catch(() => setTurn({ verdict: 'notSaved', arrival }));
  }

  function answer(arrival: Arrival | Rejection): void {
    if (typeof arrival === 'string') {
      begin({ verdict: arrival });
      return;
    }
    const judged = judge(door, arrival);
    if (judged.verdict === 'welcome') letIn(admissionOf(judged, {}), arrival, false);
    else begin({ verdict: judged.verdict, arrival });
  }

  function onFrame(text: string | undefined): void {
    if (!view.isNew(text, performance.now())) return;
    if (turn && (turn.verdict === 'notSaved' || asksMore(turn, turn.arrival && judge(door, turn.arrival)))) return;
    view.answer(text, performance.now());
    void readScan(text, event.id, hmac).then(answer);
  }

  const searching = ready && typed.trim() !== '';
  const walkIn = (): void => begin({ verdict: 'walkIn', name: typed.trim() });
  return (
    <Page title={event.title} lead={`The door · List from ${formatTime(at)}`}>
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2 lg:gap-8">
        <div className="grid grid-cols-1 gap-3">
          {event.cancelled && <Notice tone="warning" title="This event is cancelled" />}
          {refused.length > 0 && (
            <Notice
              tone="danger"
              title={`${counted(refused.length, 'change')} not accepted`}
              action={
                <Button busy={sending} onClick={() => run(sendAgain)}>
                  Send again
                </Button>
              }
            >
              {refused[0]?.refusal?.message}
            </Notice>
          )}
          <div className="flex items-end gap-2">
            <SearchBox
              label="Name or short code"
              autoComplete="off"
              className="flex-1"
              value={typed}
              onChange={setTyped}
            />
            <Button look="secondary" icon={UserPlus} className="min-h-12 px-3!" onClick={walkIn}>
              Walk-in
            </Button>
          </div>
          {searching && (
            <Found
              door={door}
              typed={typed}
              onPerson={(userId) => answer({ userId })}
              onCode={() => readCode(typed, hmac).then(answer)}
              onWalkIn={walkIn}
            />
          )}
          <Camera ready={ready} hidden={searching} onFrame={onFrame} />
        </div>
        <div className="grid grid-cols-1 gap-3 lg:pt-6.5">
          <dl className="card grid auto-cols-fr grid-flow-col divide-x divide-line">
            <Count label={`In, of ${formatNumber(counts.expected)} expected`} value={formatNumber(counts.people)} />
            {(event.price > 0 || counts.cash > 0) && <Count label="Your cash" value={formatMoney(counts.cash)} />}
          </dl>
          <TapOnce />
          <Recent door={door} typed={typed} onUndo={undo} />
        </div>
      </div>
      {turn && (
        <Answer
          door={door}
          turn={turn}
          onAdmit={(admitted) => letIn(admitted, turn.arrival, true)}
          onUndo={undo}
          onChange={setTurn}
        />
      )}
    </Page>
  );
}
