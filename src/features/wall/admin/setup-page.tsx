import { Copy, Tv } from 'lucide-react';
import { useState } from 'react';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { useSettings } from '@/data/store/site';
import { formatDay } from '@/domain/core/calendar';
import { readContent, WALL_ROUTE, type WallReply } from '@/domain/wall/content';
import { gatheringsOn } from '@/domain/wall/gatherings';
import { isMinutes, LONGEST_DARK, readOptions, USUAL_OPTIONS, wallPath } from '@/domain/wall/options';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { WALL_LABEL } from '@/features/core/admin/wall-switch';
import { useToday } from '@/features/core/clock';
import { Button, ButtonAnchor } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { copyText } from '@/ui/device/copy-text';
import { Notice } from '@/ui/feedback/notice';
import { RemoteView } from '@/ui/feedback/remote-view';
import { TextField } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { QrCode } from '@/ui/media/qr-code';

const DARK_FOR = { prayer: 'Each prayer', jumuah: 'Jumu’ah, with its khutbah', tarawih: 'Isha with tarawih' };
const CLOCKS = [
  { value: '24', label: '24 hours' },
  { value: '12', label: '12 hours' },
];
const STEPS = [
  'On the television, its Android box or a phone, set the date and time to automatic, and switch off sleep and the screen saver.',
  'Open the address in Chrome, and choose Full screen. It needs no account.',
  'Stay connected until the bottom line ends with “Up to date”. It then runs with no network.',
  'Make the address the browser’s start page, so that it returns after a power cut.',
];

function OnTheWall() {
  const today = useToday();
  const remote = useRemote('wall', async () => readContent((await callServer<WallReply>(WALL_ROUTE)).content));
  return (
    <RemoteView remote={remote} failed="Failed to fetch what is on the wall">
      {({ notices, appeals }) => (
        <div className="card grid grid-cols-1 gap-2 p-4 sm:p-6">
          {[...notices, ...appeals.map(({ name, endsOn }) => ({ title: name, until: endsOn }))].map(
            ({ title, until }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the rows hold no state
              <p key={index}>
                <bdi className="font-semibold">{title}</bdi>, until {formatDay(until, today)}
              </p>
            ),
          )}
          <p className="text-muted">
            The day’s ayah and a code to join always take a turn. To add an announcement or an appeal, choose “
            {WALL_LABEL}” in its form. That makes it public.
          </p>
        </div>
      )}
    </RemoteView>
  );
}

function MissingIqamas() {
  const missing = gatheringsOn(useToday(), useSettings(), USUAL_OPTIONS).filter(({ iqama }) => !iqama);
  if (missing.length === 0) return null;
  return (
    <Notice tone="warning" title={`No iqama today for ${missing.map(({ name }) => name).join(', ')}`}>
      Without one, the wall shows the adhan but does not go dark. They are set in Prayer settings.
    </Notice>
  );
}

export default function SetupPage() {
  const [typed, setTyped] = useState<Partial<Record<string, string>>>({});
  const address = location.origin + wallPath(readOptions(typed));
  const field = (name: keyof typeof USUAL_OPTIONS) => ({
    value: typed[name] ?? String(USUAL_OPTIONS[name]),
    onChange: (value: string) => setTyped({ ...typed, [name]: value.trim() }),
  });
  return (
    <Page
      title="Wall screen"
      lead="Prayer times and notices, on a television or an old phone in the mosque."
      back={BACK_TO_ADMIN}
      width="medium"
    >
      <div className="grid grid-cols-1 gap-4">
        <div className="card flex flex-col items-center gap-4 p-4 text-center sm:p-6">
          <QrCode text={address} label="QR code of the wall’s address" className="size-40 rounded-xl" />
          <p className="text-lg font-semibold break-all select-all">{address}</p>
          <div className="grid w-full grid-cols-1 gap-2 sm:grid-cols-2">
            <ButtonAnchor icon={Tv} href={address}>
              Open the wall
            </ButtonAnchor>
            <Button look="secondary" icon={Copy} onClick={() => copyText(address, 'Address copied')}>
              Copy address
            </Button>
          </div>
        </div>
        <MissingIqamas />
        <Section title="Setting it up">
          <ol className="card grid grid-cols-1 gap-3 p-4 sm:p-6">
            {STEPS.map((step, index) => (
              <li key={step} className="flex gap-3">
                <span className="font-bold text-primary">{index + 1}</span>
                <span className="min-w-0">{step}</span>
              </li>
            ))}
          </ol>
        </Section>
        <Section title="Choices for one screen">
          <div className="card grid grid-cols-1 gap-4 p-4 sm:p-6">
            <p className="text-muted">
              These change the address above, so open it again on that screen. With 0 minutes it stays lit.
            </p>
            {(Object.keys(DARK_FOR) as (keyof typeof DARK_FOR)[]).map((name) => (
              <TextField
                key={name}
                label={`${DARK_FOR[name]}: minutes of dark`}
                inputMode="numeric"
                error={isMinutes(field(name).value) ? undefined : `Type whole minutes, from 0 to ${LONGEST_DARK}.`}
                {...field(name)}
              />
            ))}
            <Choices label="Clock" options={CLOCKS} {...field('clock')} />
          </div>
        </Section>
        <Section title="On the wall now">
          <OnTheWall />
        </Section>
      </div>
    </Page>
  );
}
